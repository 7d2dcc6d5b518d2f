/* What libintl needs to know about MinGW-w64. It stands in for a slow configure script.
 * There is no iconv, since the translations and the game both use UTF-8. */
#define FLEXIBLE_ARRAY_MEMBER
#define HAVE_ALLOCA 1
#define HAVE_BUILTIN_EXPECT 1
#define HAVE_GETCWD 1
#define HAVE_INTTYPES_H_WITH_UINTMAX 1
#define HAVE_LIMITS_H 1
#define HAVE_MEMPCPY 1
#define HAVE_POSIX_PRINTF 1
#define HAVE_STDINT_H 1
#define HAVE_STDINT_H_WITH_UINTMAX 1
#define HAVE_STRCASECMP 1
#define HAVE_STRDUP 1
#define HAVE_STRTOUL 1
#define HAVE_UNISTD_H 1
#define IN_LIBINTL 1
#define LOCALEDIR ""
#define LOCALE_ALIAS_PATH ""
#define SETLOCALE_NULL_ALL_MTSAFE 1
#define SETLOCALE_NULL_ONE_MTSAFE 1
#define USE_WINDOWS_THREADS 1
#define _GL_ATTRIBUTE_CONST __attribute__((const))
#define _GL_ATTRIBUTE_FALLTHROUGH __attribute__((fallthrough))
#define _GL_ATTRIBUTE_PURE __attribute__((pure))
#define _GL_UNUSED __attribute__((unused))

#define __libc_lock_define_initialized gl_lock_define_initialized
#define __libc_lock_define_initialized_recursive gl_recursive_lock_define_initialized
#define __libc_lock_lock gl_lock_lock
#define __libc_lock_lock_recursive gl_recursive_lock_lock
#define __libc_lock_unlock gl_lock_unlock
#define __libc_lock_unlock_recursive gl_recursive_lock_unlock

#include <wchar.h> /* _wgetcwd */
