/* What the process has one of, and both Lua states reach through their bindings. None of it is ever rewound. */
#pragma once

#include "platform/mixer.h"
#include "platform/watcher.h"
#include "platform/window.h"
#include "render/flash_guard.h"
#include "render/scene.h"
#include "render/text.h"
#include "script/modules.h"
#include "sim/world.h"

enum {
    SCREEN_WIDTH = 640,
    SCREEN_HEIGHT = 360,
};

typedef struct Vm Vm;

typedef struct {
    const char *root; /* the folder in the file tree that holds scripts/, content/ and assets/ */
    Assets *assets;
    Mixer *mixer;
    Watcher *watcher; /* NULL until something is watched */
    Window *window;   /* NULL until it is opened */
    Canvas screen;
    FlashGuard flash_guard;
    Scene scene;
    LIST_OF(Font *) fonts;
    Modules modules;
    Vm *run; /* NULL between runs */
    bool is_run_muted;
    bool times_stages;
    double stage_seconds[WORLD_STAGE_COUNT];
} Host;

Host *host_create(const char *root);
void host_destroy(Host *host);
