/* Gets errors to the player, also on Windows, where a program with a window has no console. */
#pragma once

/* Sends the standard streams that lead nowhere to the terminal that started the game, if any. */
void console_attach(void);
/* Prints "parlour: message: cause" on standard error, or where that leads nowhere in a dialog. */
void console_report(const char *message, const char *cause);
