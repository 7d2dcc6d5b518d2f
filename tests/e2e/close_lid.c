/* Preloaded to act out an hour's sleep of the computer, once the file $LID exists: as on Linux,
 * only CLOCK_BOOTTIME counts it. */
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static const char *lid;

__attribute__((constructor)) static void find_lid(void)
{
    lid = getenv("LID");
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's are reserved */
int clock_gettime(clockid_t clock, struct timespec *time)
{
    int result = (int)syscall(SYS_clock_gettime, clock, time);
    if (clock == CLOCK_BOOTTIME && lid && access(lid, F_OK) == 0) {
        time->tv_sec += 3600;
    }
    return result;
}
