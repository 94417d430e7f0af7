/* native.window, and native.clock. */
#include <stdlib.h>
#include <time.h>

#include "platform/clock.h"
#include "platform/input.h"
#include "script/bindings.h"

int push_input_event(lua_State *L, const void *event) {
    const InputEvent *input = event;
    lua_createtable(L, 0, 5);
    set_text_field(L, "type", input->type);
    set_text_field(L, "name", input->name);
    set_integer_field(L, "x", input->x);
    set_integer_field(L, "y", input->y);
    lua_pushnumber(L, input->value);
    lua_setfield(L, -2, "value");
    return 1;
}

static int open_window(lua_State *L) {
    Host *host = host_of(L);
    Problem problem;
    if (!host->window)
        host->window = window_open(luaL_checkstring(L, 1), SCREEN_WIDTH, SCREEN_HEIGHT, &problem);
    if (host->window)
        input_start();
    return push_outcome(L, host->window != NULL, &problem);
}

/* dress(title [, the icon's clip]) */
static int dress(lua_State *L) {
    Host *host = host_of(L);
    const char *title = luaL_checkstring(L, 1);
    const Image *icon = assets_image(host->assets, (uint32_t)luaL_optinteger(L, 2, 0), 0);
    if (host->window)
        window_set_title(host->window, title);
    if (host->window && icon && icon->pixels)
        window_set_icon(host->window, (Picture){ icon->pixels, icon->ink.width, icon->ink.height, icon->stride });
    return 0;
}

/* set_mode(fullscreen, scale) */
static int set_mode(lua_State *L) {
    if (host_of(L)->window)
        window_set_mode(host_of(L)->window, lua_toboolean(L, 1), (int)check_float(L, 2));
    return 0;
}

static int largest_scale(lua_State *L) {
    lua_pushinteger(L, host_of(L)->window ? window_largest_scale(host_of(L)->window) : 1);
    return 1;
}

static int key_label(lua_State *L) {
    lua_pushstring(L, input_key_label(luaL_checkstring(L, 1)));
    return 1;
}

static int system_language(lua_State *L) {
    char *language = window_system_language();
    lua_pushstring(L, language);
    free(language);
    return 1;
}

static int now(lua_State *L) {
    lua_pushnumber(L, clock_now());
    return 1;
}

/* date() -> seconds since 1970 */
static int date(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)time(NULL));
    return 1;
}

void bind_window_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "open", open_window },
        { "dress", dress },
        { "set_mode", set_mode },
        { "largest_scale", largest_scale },
        { "key_label", key_label },
        { "system_language", system_language },
        { 0 },
    };
    vm_add_native(L, "window", FUNCTIONS);
    vm_add_native(L, "clock", (luaL_Reg[]){ { "now", now }, { "date", date }, { 0 } });
}
