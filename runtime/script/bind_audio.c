/* native.audio */
#include "script/fields.h"

void play_sound(Host *host, Cue cue) {
    Problem problem;
    if (!mixer_play(host->mixer, cue.sound, cue.semitones, &problem))
        assets_report(host->assets, mixer_path(host->mixer, cue.sound), &problem);
}

static int open_device(lua_State *L) {
    lua_pushboolean(L, mixer_open(host_of(L)->mixer));
    return 1;
}

static int play(lua_State *L) {
    play_sound(host_of(L), (Cue){ (uint32_t)luaL_checkinteger(L, 1), optional_float(L, 2, 0) });
    return 0;
}

static int prepare(lua_State *L) {
    mixer_prepare(host_of(L)->mixer, (uint32_t)luaL_checkinteger(L, 1));
    return 0;
}

/* set_rules(path, { priority, cap, variance, volume }) */
static int set_rules(lua_State *L) {
    static const Field FIELDS[] = {
        FIELD("priority", INDEX, SoundRules, priority, .high = 1000),
        FIELD("cap", INDEX, SoundRules, cap, .high = 1000),
        FIELD("variance", NUMBER, SoundRules, variance, WITHIN(0, 12)),
        FIELD("volume", NUMBER, SoundRules, volume, WITHIN(0, 1)),
        { 0 },
    };
    SoundRules rules = { 0 };
    fields_read(L, 2, FIELDS, &rules);
    Mixer *mixer = host_of(L)->mixer;
    mixer_set_rules(mixer, mixer_intern(mixer, luaL_checkstring(L, 1)), rules);
    return 0;
}

/* check(path) -> why it cannot be played | nothing */
static int check(lua_State *L) {
    Problem problem;
    if (mixer_check(luaL_checkstring(L, 1), &problem))
        return 0;
    lua_pushstring(L, problem.text);
    return 1;
}

static int music(lua_State *L) {
    mixer_play_music(host_of(L)->mixer, luaL_optstring(L, 1, NULL));
    return 0;
}

static int set_volumes(lua_State *L) {
    mixer_set_volumes(host_of(L)->mixer, check_float(L, 1), check_float(L, 2));
    return 0;
}

static int update(lua_State *L) {
    Host *host = host_of(L);
    const char *path = NULL;
    Problem problem;
    if (!mixer_update(host->mixer, &path, &problem))
        assets_report(host->assets, path, &problem);
    return 0;
}

void bind_audio_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "open", open_device }, { "play", play },       { "set_rules", set_rules },
        { "check", check },      { "music", music },     { "set_volumes", set_volumes },
        { "update", update },    { "prepare", prepare }, { 0 },
    };
    vm_add_native(L, "audio", FUNCTIONS);
}
