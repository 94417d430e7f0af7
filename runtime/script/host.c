#include "script/host.h"

#include <stdlib.h>

#include "platform/input.h"
#include "platform/journal.h"
#include "script/vm.h"

Host *host_create(const char *root) {
    Host *host = memory_zeroed(1, sizeof *host);
    host->root = root;
    host->assets = assets_create();
    host->mixer = mixer_create();
    host->screen = canvas_create(SCREEN_WIDTH, SCREEN_HEIGHT);
    return host;
}

void host_destroy(Host *host) {
    if (host->run)
        vm_destroy(host->run);
    if (host->watcher)
        watcher_destroy(host->watcher);
    journal_close_file();
    mixer_destroy(host->mixer);
    if (host->window)
        window_close(host->window);
    input_stop();

    for (size_t i = 0; i < host->fonts.count; i++)
        font_close(host->fonts.items[i]);
    free(host->fonts.items);
    modules_free(&host->modules);
    scene_free(&host->scene);
    flash_guard_free(&host->flash_guard);
    canvas_destroy(&host->screen);
    assets_destroy(host->assets);
    free(host);
}
