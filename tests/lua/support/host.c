/* The real shell, running a Lua file in place of the command line: vesper-test FILE ARGUMENT...
 * The file also gets `io`, `os`, and devices to press, whose events pass through SDL as a player's do. */
#include <SDL.h>
#include <lualib.h>

#include "app/app.h"
#include "app/loop.h"
#include "platform/clock.h"
#include "platform/input.h"
#include "script/bindings.h"

enum {
    WINDOW_ID_LIMIT = 16
};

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

static SDL_Window *the_window(void) {
    SDL_Window *window = NULL;
    for (Uint32 id = 1; !window && id < WINDOW_ID_LIMIT; id++)
        window = SDL_GetWindowFromID(id);
    return window;
}

/* mouse(x, y [, button, is down]), in the picture's pixels, since the event names no window */
static int mouse(lua_State *L) {
    int x = (int)luaL_checkinteger(L, 1);
    int y = (int)luaL_checkinteger(L, 2);
    bool is_down = lua_toboolean(L, 4);
    SDL_Event event = { .motion = { .type = SDL_MOUSEMOTION, .x = x, .y = y } };
    if (!lua_isnoneornil(L, 3)) {
        event.button =
            (SDL_MouseButtonEvent){ .button = (Uint8)luaL_checkinteger(L, 3), .state = is_down, .x = x, .y = y };
        event.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    }
    SDL_PushEvent(&event);
    return 0;
}

static int wheel(lua_State *L) {
    SDL_PushEvent(&(SDL_Event){ .wheel = { .type = SDL_MOUSEWHEEL, .y = (Sint32)luaL_checkinteger(L, 1) } });
    return 0;
}

static int type_text(lua_State *L) {
    SDL_Event event = { .type = SDL_TEXTINPUT };
    SDL_strlcpy(event.text.text, luaL_checkstring(L, 1), sizeof event.text.text);
    SDL_PushEvent(&event);
    return 0;
}

static int focus(lua_State *L) {
    Uint8 change = lua_toboolean(L, 1) ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&(SDL_Event){ .window = { .type = SDL_WINDOWEVENT, .event = change } });
    return 0;
}

static int resize(lua_State *L) {
    SDL_SetWindowSize(the_window(), (int)luaL_checkinteger(L, 1), (int)luaL_checkinteger(L, 2));
    return 0;
}

/* present(): shows what has been drawn, as the game's loop does */
static int present(lua_State *L) {
    loop_show(host_of(L));
    return 0;
}

static int key_name(lua_State *L) {
    lua_pushstring(L, SDL_GetScancodeName((SDL_Scancode)check_index(L, 1, SDL_NUM_SCANCODES)));
    return 1;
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
        { "start", start },   { "key", key },         { "plug", plug },         { "button", button },
        { "axis", axis },     { "poll", poll },       { "sleep", sleep_for },   { "drop", drop },
        { "mouse", mouse },   { "wheel", wheel },     { "type", type_text },    { "focus", focus },
        { "resize", resize }, { "present", present }, { "key_name", key_name }, { 0 },
    };
    luaL_requiref(shell->L, LUA_IOLIBNAME, luaopen_io, true);
    luaL_requiref(shell->L, LUA_OSLIBNAME, luaopen_os, true);
    vm_add_native(shell->L, "test", FUNCTIONS);
}

int main(int argument_count, char **arguments) {
    return app_run((AppDesc){ argument_count, arguments, .entry = "native.test", .prepare = prepare });
}
