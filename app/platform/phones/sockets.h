/* The system's own socket calls, where libwebsockets has none to offer. */
#pragma once

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>

#define SOCKET_ERROR_NAMED(name) WSA##name
#define last_socket_error WSAGetLastError
#define close_socket closesocket
#else
#include <arpa/inet.h>
#include <errno.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#define SOCKET_ERROR_NAMED(name) name
#define last_socket_error() errno
#define close_socket close
#endif
