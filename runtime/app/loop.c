#include "app/loop.h"

#include "platform/clock.h"
#include "platform/input.h"
#include "script/bindings.h"

static const double STEP_SECONDS = 1.0 / TICKS_PER_SECOND;

/* After a longer stall the lost time is let go, or the player would be killed while the game caught up. */
enum {
    CATCH_UP_LIMIT = 5
};

static bool deliver_input(Vm *shell, Problem *problem) {
    InputEvent event;
    while (input_poll(&event)) {
        if (!vm_call(shell, (Call){ "input", push_input_event, &event }, problem))
            return false;
    }
    return true;
}

void loop_show(Host *host) {
    Canvas *screen = &host->screen;
    flash_guard_filter(&host->flash_guard, screen, clock_now());
    window_show(host->window, (Picture){ screen->pixels, screen->width, screen->height, screen->stride });
}

static bool present(Vm *shell, Problem *problem) {
    if (!vm_call(shell, (Call){ .function = "draw" }, problem))
        return false;
    loop_show(shell->host);
    return true;
}

bool loop_run(Vm *shell, Problem *problem) {
    double next_step = clock_now();
    while (true) {
        /* Vertical sync does not hold every driver back, so the loop keeps its own time. */
        clock_sleep_until(next_step);
        if (!deliver_input(shell, problem))
            return false;

        double now = clock_now();
        next_step = fmax(next_step, now - CATCH_UP_LIMIT * STEP_SECONDS);
        bool wants_drawing = false;
        while (next_step <= now) {
            if (!vm_call(shell, (Call){ .function = "update" }, problem))
                return false;
            if (!lua_toboolean(shell->L, 1))
                return true;
            wants_drawing = wants_drawing || lua_toboolean(shell->L, 2);
            next_step += STEP_SECONDS;
        }

        if (wants_drawing && !present(shell, problem))
            return false;
    }
}
