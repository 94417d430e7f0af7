/* native.typing: text for the console, from the keyboard, the clipboard and standard input. */
#include <stdlib.h>

#include "platform/input.h"
#include "platform/typed_lines.h"
#include "script/bindings.h"

static int push_and_free(lua_State *L, char *text) {
    lua_pushstring(L, text);
    free(text);
    return 1;
}

static int listen(lua_State *L) {
    input_set_typing(lua_toboolean(L, 1));
    return 0;
}

static int clipboard(lua_State *L) {
    return push_and_free(L, input_clipboard());
}

static int next_line(lua_State *L) {
    return push_and_free(L, typed_lines_next());
}

void bind_typing_open(lua_State *L) {
    vm_add_native(L, "typing",
                  (luaL_Reg[]){ { "listen", listen }, { "clipboard", clipboard }, { "next_line", next_line }, { 0 } });
}
