#include "app/install.h"

#include <stdlib.h>

#include "platform/disk.h"
#include "platform/vfs.h"

/* Of some places relative to the program's folder, the first that holds a file. The caller frees it. */
static char *find_place(const char *const *places, const char *file) {
    char *folder = disk_program_folder();
    char *found = NULL;
    for (; *places && !found; places++) {
        char *path = memory_format("%s%s/%s", folder, *places, file);
        if (disk_info(path).kind == DISK_FILE)
            found = memory_format("%s%s", folder, *places);
        free(path);
    }
    free(folder);
    return found;
}

bool install_mount(Install *install, bool prefers_checkout, Problem *problem) {
    static const char *const ARCHIVE_PLACES[] = { "", "/../share/vesper", NULL };
    static const char *const CHECKOUT_PLACES[] = { "/..", "/../..", NULL };

    *install = (Install){ .root = "/archive" };
    char *folder = find_place(ARCHIVE_PLACES, "game.pak");
    if (!folder)
        return problem_set(problem, "game.pak is missing; it belongs beside the program");
    install->archive = memory_format("%s/game.pak", folder);
    free(folder);
    if (!vfs_mount(install->archive, "/archive", problem))
        return false;

    install->checkout = prefers_checkout ? find_place(CHECKOUT_PLACES, "scripts/core/prelude.lua") : NULL;
    if (!install->checkout)
        return true;
    install->root = "/checkout";
    return vfs_mount(install->checkout, "/checkout", problem);
}

void install_free(Install *install) {
    free(install->archive);
    free(install->checkout);
}
