/* Our bounded string.find, match, gmatch and gsub against Lua's own. */
#include <lualib.h>

#include "script/bindings.h"
#include "support.h"

/* Gives all that a call returns as one string. */
static const char CALLER[] = "local how, subject, pattern, number, template = ...\n"
                             "local function shown(...)\n"
                             "  local values = table.pack(...)\n"
                             "  for i = 1, values.n do values[i] = ('%q'):format(values[i]) end\n"
                             "  return table.concat(values, ',')\n"
                             "end\n"
                             "if how == 'find' or how == 'match' then\n"
                             "  return shown(string[how](subject, pattern, number))\n"
                             "elseif how == 'plain' then\n"
                             "  return shown(subject:find(pattern, number, true))\n"
                             "elseif how == 'gmatch' then\n"
                             "  local next_match, all = subject:gmatch(pattern, number), {}\n"
                             "  repeat all[#all + 1] = shown(next_match()) until all[#all] == ''\n"
                             "  return table.concat(all, ';')\n"
                             "end\n"
                             "local replacements = { gsub = template, gsub_function = shown,\n"
                             "  gsub_table = { a = 'A', b = false, [1] = 2.5, [''] = '_' } }\n"
                             "return shown(subject:gsub(pattern, replacements[how], number))\n";

static const char *const HOWS[] = { "find", "match", "plain", "gmatch", "gsub", "gsub_function", "gsub_table" };
static const char *const TEMPLATES[] = { "", "x", "<%0>", "%1%1", "%2", "%%", "%", "%a" };

/* A ~ stands for a zero byte. */
static const char *const LETTERS[] = { "a", "a", "a", "b", "b", "B", "1", " ",  "(",
                                       ")", "-", "]", "^", "%", "z", "~", "\n", "\xEA" };
static const char *const SOUND_PIECES[] = {
    "a",     "b",      ".",      ".-",   ".*",    "a*",     "a+",   "b?",   "a-",    "%a",     "%A+", "%d",
    "%s*",   "%w+",    "%p",     "%l",   "%u",    "%c",     "%x",   "%g",   "%z",    "%Z",     "%%",  "%(",
    "[ab]",  "[^a]*",  "[a-z]+", "[]a]", "[^]]",  "[%d%s]", "[a-]", "[%]]", "()",    "(a*)",   "(.)", "(%w+)",
    "(.)%1", "((a)b)", "%b()",   "%baa", "%f[a]", "%f[%W]", "~",    "\xEA", "[~-a]", "[a-%%]", "^",   "$",
};
static const char *const LOOSE_PIECES[] = { "a", "b", "f", "1", "2", "0", "%", "%", "[", "[", "]",
                                            "]", "(", ")", "^", "$", "-", "*", "+", "?", ".", "~" };

typedef struct {
    char bytes[128];
    size_t length;
} Text;

static Text random_text(Random *random, const char *const *pieces, size_t piece_count, int most) {
    Text text = { 0 };
    for (int count = random_int(random, 0, most); count > 0; count--) {
        for (const char *next = pieces[random_next(random) % piece_count]; *next; next++)
            text.bytes[text.length++] = (char)(*next == '~' ? '\0' : *next);
    }
    return text;
}

static lua_State *new_state(bool is_ours) {
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    if (is_ours)
        lib_patterns_open(L);
    assert_int_equal(luaL_loadstring(L, CALLER), LUA_OK);
    return L;
}

/* Leaves the answer, or the error, on the stack. The seed chooses the function and its other arguments. */
static bool call(lua_State *L, const Text *subject, const Text *pattern, uint64_t seed) {
    Random random = { seed };
    lua_settop(L, 1);
    lua_pushvalue(L, 1);
    lua_pushstring(L, HOWS[seed % COUNT_OF(HOWS)]);
    lua_pushlstring(L, subject->bytes, subject->length);
    lua_pushlstring(L, pattern->bytes, pattern->length);
    if (random_int(&random, 0, 2) == 0)
        lua_pushinteger(L, random_int(&random, -14, 14));
    else
        lua_pushnil(L);
    lua_pushstring(L, TEMPLATES[random_next(&random) % COUNT_OF(TEMPLATES)]);
    return lua_pcall(L, 5, 1, 0) == LUA_OK;
}

/* Lua notices a malformed pattern only on reaching the fault, and we do before starting. */
static bool is_about_the_pattern(const char *error) {
    return strstr(error, "pattern") != NULL ? !strstr(error, "steps") : strstr(error, "unfinished capture") != NULL;
}

/* Returns how many calls both answered. */
static int compare_calls(const char *const *pieces, size_t piece_count, int most, bool may_be_malformed) {
    lua_State *ours = new_state(true);
    lua_State *stock = new_state(false);
    Random random = { 1 };
    int answered = 0;
    for (uint64_t round = 0; round < 60000; round++) {
        Text subject = random_text(&random, LETTERS, COUNT_OF(LETTERS), 12);
        Text pattern = random_text(&random, pieces, piece_count, most);
        bool we_answer = call(ours, &subject, &pattern, round);
        bool lua_answers = call(stock, &subject, &pattern, round);
        const char *ours_said = lua_tostring(ours, -1);
        const char *lua_said = lua_tostring(stock, -1);

        bool agrees = we_answer ? lua_answers && strcmp(ours_said, lua_said) == 0
                                : !lua_answers || (may_be_malformed && is_about_the_pattern(ours_said));
        assert_that(agrees, "%s of '%s' in '%s' gives %s, but Lua gives %s", HOWS[round % COUNT_OF(HOWS)],
                    pattern.bytes, subject.bytes, ours_said, lua_said);
        answered += we_answer;
    }
    lua_close(ours);
    lua_close(stock);
    return answered;
}

TEST(sound_patterns_give_what_lua_gives) {
    assert_true(compare_calls(SOUND_PIECES, COUNT_OF(SOUND_PIECES), 3, false) > 50000);
}

TEST(any_jumble_of_symbols_gives_what_lua_gives_or_is_refused_as_malformed) {
    assert_true(compare_calls(LOOSE_PIECES, COUNT_OF(LOOSE_PIECES), 7, true) > 25000);
}

TEST(hopeless_patterns_give_up) {
    static const char *const SCRIPTS[] = {
        "return ('a'):rep(40):find(('a*'):rep(12) .. 'b')",
        "return ('a'):rep(100000):match('.-b')",
        "return ('a'):rep(40):gmatch(('a?'):rep(40) .. ('a'):rep(40) .. 'b')()",
        "return ('('):rep(100000):gsub('%b()', '')",
    };
    lua_State *L = new_state(true);
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++) {
        assert_true(luaL_dostring(L, SCRIPTS[i]));
        assert_contains(lua_tostring(L, -1), "too many steps");
    }
    lua_close(L);
}

TEST(an_ordinary_pattern_on_a_long_text_does_not_give_up) {
    lua_State *L = new_state(true);
    assert_false(luaL_dostring(L, "return select(2, ('a line of text\\n'):rep(50000):gsub('[^\\n]+', '%0!'))"));
    assert_int_equal(lua_tointeger(L, -1), 50000);
    lua_close(L);
}

TOPIC(PATTERNS_TESTS, cmocka_unit_test(sound_patterns_give_what_lua_gives),
      cmocka_unit_test(any_jumble_of_symbols_gives_what_lua_gives_or_is_refused_as_malformed),
      cmocka_unit_test(hopeless_patterns_give_up),
      cmocka_unit_test(an_ordinary_pattern_on_a_long_text_does_not_give_up));
