/* The real shell, running a Lua file in place of the command line: vesper-test FILE ARGUMENT...
 * The file also gets `io`, `os`, and devices to press, whose events pass through SDL as a player's do. */
#include <SDL.h>
#include <lualib.h>

#include "app/app.h"
#include "platform/clock.h"
#include "platform/input.h"
#include "script/bindings.h"

static SDL_Joystick *controller;

static int key(lua_State *L) {
    bool is_down = lua_toboolean(L, 2);
    SDL_Event event = { .key = { .type = is_down ? SDL_KEYDOWN : SDL_KEYUP, .state = is_down } };
    event.key.keysym.scancode = SDL_GetScancodeFromName(luaL_checkstring(L, 1));
    SDL_PushEvent(&event);
    return 0;
}

static int plug(lua_State *L) {
    if (lua_toboolean(L, 1)) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        controller = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
    } else {
        SDL_JoystickClose(controller);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    }
    return 0;
}

static int button(lua_State *L) {
    SDL_GameControllerButton which = SDL_GameControllerGetButtonFromString(luaL_checkstring(L, 1));
    SDL_JoystickSetVirtualButton(controller, which, (Uint8)lua_toboolean(L, 2));
    return 0;
}

static int axis(lua_State *L) {
    SDL_GameControllerAxis which = SDL_GameControllerGetAxisFromString(luaL_checkstring(L, 1));
    SDL_JoystickSetVirtualAxis(controller, which, (Sint16)(luaL_checknumber(L, 2) * SDL_JOYSTICK_AXIS_MAX));
    return 0;
}

static int drop(lua_State *L) {
    SDL_Event event = { .drop = { .type = SDL_DROPFILE, .file = SDL_strdup(luaL_checkstring(L, 1)) } };
    SDL_PushEvent(&event);
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees its path
    return 0;
}

static int poll(lua_State *L) {
    InputEvent event;
    return input_poll(&event) ? push_input_event(L, &event) : 0;
}

static int sleep_for(lua_State *L) {
    clock_sleep_until(clock_now() + luaL_checknumber(L, 1));
    return 0;
}

static int start(lua_State *L) {
    lua_rawgeti(L, 1, 1);
    if (luaL_loadfile(L, luaL_checkstring(L, -1)) != LUA_OK)
        return lua_error(L);
    lua_pushvalue(L, 1);
    lua_pushvalue(L, 2);
    lua_call(L, 2, 1);
    return 1;
}

static void prepare(Vm *shell) {
    static const luaL_Reg FUNCTIONS[] = {
        { "start", start },     { "key", key },   { "plug", plug },
        { "button", button },   { "axis", axis }, { "poll", poll },
        { "sleep", sleep_for }, { "drop", drop }, { 0 },
    };
    luaL_requiref(shell->L, LUA_IOLIBNAME, luaopen_io, true);
    luaL_requiref(shell->L, LUA_OSLIBNAME, luaopen_os, true);
    vm_add_native(shell->L, "test", FUNCTIONS);
}

int main(int argument_count, char **arguments) {
    return app_run((AppDesc){ argument_count, arguments, .entry = "native.test", .prepare = prepare });
}
