#include "app/app.h"

#include <stdlib.h>

#include "app/install.h"
#include "app/loop.h"
#include "platform/crash.h"
#include "platform/vfs.h"
#include "script/bindings.h"

typedef struct {
    AppDesc desc;
    Install install;
} Launch;

/* start(arguments, { version, root, archive, checkout }) */
static int push_launch(lua_State *L, const void *context) {
    const Launch *launch = context;
    lua_newtable(L);
    for (int i = 1; i < launch->desc.argument_count; i++) {
        lua_pushstring(L, launch->desc.arguments[i]);
        lua_rawseti(L, -2, i);
    }
    lua_newtable(L);
    set_text_field(L, "version", VESPER_VERSION);
    set_text_field(L, "root", launch->install.root);
    set_text_field(L, "archive", launch->install.archive);
    set_text_field(L, "checkout", launch->install.checkout);
    return 2;
}

/* `start` returns an exit status when its command is done, or nothing when it has opened the window. */
static bool run_shell(Vm *shell, const Launch *launch, int *status, Problem *problem) {
    if (!vm_enter(shell, launch->desc.entry, problem) ||
        !vm_call(shell, (Call){ "start", push_launch, launch }, problem))
        return false;
    if (!lua_isinteger(shell->L, 1) &&
        !(loop_run(shell, problem) && vm_call(shell, (Call){ .function = "finish" }, problem)))
        return false;
    *status = (int)lua_tointeger(shell->L, 1);
    return true;
}

int app_run(AppDesc desc) {
    Launch launch = { .desc = desc };
    Problem problem;
    int status = EXIT_FAILURE;
    bool is_reported = false;
    bool is_done =
        vfs_start(desc.arguments[0], &problem) && install_mount(&launch.install, desc.prefers_checkout, &problem);
    if (is_done) {
        Host *host = host_create(launch.install.root);
        Vm *shell = vm_create_shell(host);
        if (desc.prepare)
            desc.prepare(shell);
        is_done = run_shell(shell, &launch, &status, &problem);
        is_reported = !is_done && crash_report(problem.text);
        vm_destroy(shell);
        host_destroy(host);
    }

    if (!is_done && !is_reported)
        log_line("vesper: %s", problem.text);
    install_free(&launch.install);
    vfs_stop();
    return status;
}
