/* Replaces string.find, match, gmatch and gsub with forms that use our bounded matcher. */
#include <string.h>

#include "platform/search.h"
#include "script/bindings.h"
#include "script/pattern.h"

static Slice check_slice(lua_State *L, int argument) {
    size_t length = 0;
    const char *text = luaL_checklstring(L, argument, &length);
    return (Slice){ text, text + length };
}

static size_t length_of(Slice slice) {
    return (size_t)(slice.end - slice.start);
}

/* Turns an optional position, counted from 1 or back from the end, into an offset. It may lie past the end. */
static size_t check_offset(lua_State *L, int argument, Slice subject) {
    lua_Integer position = luaL_optinteger(L, argument, 1);
    if (position < 0)
        position += (lua_Integer)length_of(subject) + 1;
    return position > 0 ? (size_t)position - 1 : 0;
}

static bool take_anchor(Slice *text) {
    bool is_anchored = length_of(*text) > 0 && *text->start == '^';
    text->start += is_anchored;
    return is_anchored;
}

static void compile(lua_State *L, Pattern *pattern, Slice text, Slice subject) {
    const char *fault = pattern_compile(pattern, text, subject);
    if (fault)
        luaL_error(L, "%s", fault);
}

static const char *match_at(lua_State *L, Pattern *pattern, const char *place) {
    const char *end = pattern_match_at(pattern, place);
    if (pattern->steps_left < 0)
        luaL_error(L, "this pattern takes too many steps on this text");
    return end;
}

/* A pattern with no captures has the whole match as its first. */
static void push_capture(lua_State *L, const Pattern *pattern, int capture, Slice whole) {
    Slice text = pattern->capture_count > 0 ? pattern->captures[capture] : whole;
    if (pattern->capture_count > 0 && pattern->is_position[capture])
        lua_pushinteger(L, text.start - pattern->subject.start + 1);
    else
        lua_pushlstring(L, text.start, length_of(text));
}

static int push_captures(lua_State *L, const Pattern *pattern, Slice whole) {
    int count = max_int(pattern->capture_count, 1);
    luaL_checkstack(L, count, "too many captures");
    for (int capture = 0; capture < count; capture++)
        push_capture(L, pattern, capture, whole);
    return count;
}

/* Searches by the arguments that find and match share. The result has no start when nothing matches. */
static Slice search(lua_State *L, Pattern *pattern) {
    Slice subject = check_slice(L, 1);
    Slice text = check_slice(L, 2);
    bool is_anchored = take_anchor(&text);
    compile(L, pattern, text, subject);
    for (size_t offset = check_offset(L, 3, subject); offset <= length_of(subject); offset++) {
        const char *end = match_at(L, pattern, subject.start + offset);
        if (end)
            return (Slice){ subject.start + offset, end };
        if (is_anchored)
            break;
    }
    return (Slice){ 0 };
}

static bool is_plain(Slice text) {
    for (const char *next = text.start; next < text.end; next++) {
        if (*next && strchr("^$*+?.([%-", *next))
            return false;
    }
    return true;
}

static Slice search_plain(Slice subject, Slice text, size_t offset) {
    if (offset > length_of(subject))
        return (Slice){ 0 };
    const char *start = search_bytes(subject.start + offset, length_of(subject) - offset, text.start, length_of(text));
    return start ? (Slice){ start, start + length_of(text) } : (Slice){ 0 };
}

static int string_find(lua_State *L) {
    Slice subject = check_slice(L, 1);
    Slice text = check_slice(L, 2);
    Pattern pattern;
    pattern.capture_count = 0;
    bool is_literal = lua_toboolean(L, 4) || is_plain(text);
    Slice found = is_literal ? search_plain(subject, text, check_offset(L, 3, subject)) : search(L, &pattern);
    if (!found.start) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushinteger(L, found.start - subject.start + 1);
    lua_pushinteger(L, found.end - subject.start);
    return pattern.capture_count > 0 ? 2 + push_captures(L, &pattern, found) : 2;
}

static int string_match(lua_State *L) {
    Pattern pattern;
    Slice found = search(L, &pattern);
    if (found.start)
        return push_captures(L, &pattern, found);
    lua_pushnil(L);
    return 1;
}

typedef struct {
    size_t offset;
    const char *last_end; /* an empty match is not taken where the last one ended */
} Progress;

static int next_match(lua_State *L) {
    Slice subject = check_slice(L, lua_upvalueindex(1));
    Progress *progress = lua_touserdata(L, lua_upvalueindex(3));
    Pattern pattern;
    compile(L, &pattern, check_slice(L, lua_upvalueindex(2)), subject);

    for (; progress->offset <= length_of(subject); progress->offset++) {
        Slice found = { subject.start + progress->offset, match_at(L, &pattern, subject.start + progress->offset) };
        if (found.end && found.end != progress->last_end) {
            *progress = (Progress){ (size_t)(found.end - subject.start), found.end };
            return push_captures(L, &pattern, found);
        }
    }
    return 0;
}

static int string_gmatch(lua_State *L) {
    Progress progress = { .offset = check_offset(L, 3, check_slice(L, 1)) };
    luaL_checkstring(L, 2);
    lua_settop(L, 2);
    *(Progress *)lua_newuserdatauv(L, sizeof progress, 0) = progress;
    lua_pushcclosure(L, next_match, 3);
    return 1;
}

enum {
    REPLACEMENT = 3
};

static void add_template(luaL_Buffer *buffer, Pattern *pattern, Slice found) {
    lua_State *L = buffer->L;
    Slice template = check_slice(L, REPLACEMENT);
    pattern->steps_left -= (long)length_of(template);
    for (const char *next = template.start; next < template.end; next++) {
        if (*next != '%' || *++next == '%') {
            luaL_addchar(buffer, *next);
        } else if (*next == '0') {
            luaL_addlstring(buffer, found.start, length_of(found));
        } else if (*next >= '1' && *next <= '9' && *next - '1' < max_int(pattern->capture_count, 1)) {
            push_capture(L, pattern, *next - '1', found);
            luaL_addvalue(buffer);
        } else {
            luaL_error(L, "invalid use of '%%' in replacement string");
        }
    }
}

static void add_replacement(luaL_Buffer *buffer, Pattern *pattern, Slice found) {
    lua_State *L = buffer->L;
    if (lua_isstring(L, REPLACEMENT)) {
        add_template(buffer, pattern, found);
        return;
    }

    if (lua_istable(L, REPLACEMENT)) {
        push_capture(L, pattern, 0, found);
        lua_gettable(L, REPLACEMENT);
    } else {
        lua_pushvalue(L, REPLACEMENT);
        lua_call(L, push_captures(L, pattern, found), 1);
    }

    if (lua_isstring(L, -1)) {
        luaL_addvalue(buffer);
    } else if (lua_toboolean(L, -1)) {
        luaL_error(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
    } else {
        lua_pop(L, 1);
        luaL_addlstring(buffer, found.start, length_of(found));
    }
}

static int string_gsub(lua_State *L) {
    Slice subject = check_slice(L, 1);
    Slice text = check_slice(L, 2);
    luaL_argexpected(L, lua_isstring(L, REPLACEMENT) || lua_istable(L, REPLACEMENT) || lua_isfunction(L, REPLACEMENT),
                     REPLACEMENT, "string/function/table");
    lua_Integer most = luaL_optinteger(L, 4, LUA_MAXINTEGER);
    bool is_anchored = take_anchor(&text);
    Pattern pattern;
    compile(L, &pattern, text, subject);

    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    lua_Integer count = 0;
    const char *place = subject.start;
    const char *last_end = NULL;
    for (bool may_go_on = true; may_go_on && count < most; may_go_on &= !is_anchored) {
        const char *end = match_at(L, &pattern, place);
        if (end && end != last_end) {
            count++;
            add_replacement(&buffer, &pattern, (Slice){ place, end });
            place = last_end = end;
        } else if (place < subject.end) {
            luaL_addchar(&buffer, *place++);
        } else {
            may_go_on = false;
        }
    }

    luaL_addlstring(&buffer, place, (size_t)(subject.end - place));
    luaL_pushresult(&buffer);
    lua_pushinteger(L, count);
    return 2;
}

void lib_patterns_open(lua_State *L) {
    static const luaL_Reg REPLACED[] = {
        { "find", string_find }, { "match", string_match }, { "gmatch", string_gmatch }, { "gsub", string_gsub }, { 0 },
    };
    lua_getglobal(L, "string");
    luaL_setfuncs(L, REPLACED, 0);
    lua_pop(L, 1);
}
