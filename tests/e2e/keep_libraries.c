/* Preloaded to keep every library loaded until the exit. SDL unloads Mesa, and LeakSanitizer would
 * then take what Mesa's globals held for a leak. */
#include <dlfcn.h>

int dlclose(void *handle)
{
    (void)handle;
    return 0;
}
