/* native.draw: the interface, drawn straight onto the screen's canvas. Colours are 0xAARRGGBB. */
#include "script/fields.h"

static int check_pixel(lua_State *L, int argument) {
    return (int)floorf(check_float(L, argument));
}

static Rect check_rect(lua_State *L, int argument) {
    return (Rect){ check_pixel(L, argument), check_pixel(L, argument + 1), check_pixel(L, argument + 2),
                   check_pixel(L, argument + 3) };
}

static uint32_t optional_color(lua_State *L, int argument, uint32_t fallback) {
    return (uint32_t)luaL_optinteger(L, argument, fallback);
}

static const Image *check_image(lua_State *L, double seconds) {
    int64_t milliseconds = (int64_t)(fmin(fmax(seconds, 0), 1e9) * 1000);
    return assets_image(host_of(L)->assets, (uint32_t)luaL_checkinteger(L, 1), milliseconds);
}

static Font *check_font(lua_State *L) {
    return host_of(L)->fonts.items[check_index(L, 1, host_of(L)->fonts.count)];
}

static int clear(lua_State *L) {
    canvas_clear(&host_of(L)->screen, optional_color(L, 1, 0));
    return 0;
}

/* world({ shake, numbers, flashes, own_opacity }) */
static int world(lua_State *L) {
    static const Field FIELDS[] = {
        FIELD("shake", FLAG, SceneOptions, shake),
        FIELD("numbers", FLAG, SceneOptions, numbers),
        FIELD("flashes", FLAG, SceneOptions, flashes),
        FIELD("own_opacity", NUMBER, SceneOptions, own_opacity, WITHIN(0, 1)),
        { 0 },
    };
    SceneOptions options = { .shake = true, .numbers = true, .flashes = true, .own_opacity = 1 };
    fields_read(L, 1, FIELDS, &options);
    Host *host = host_of(L);
    scene_draw(&host->scene, host->assets, check_world(L), options);
    canvas_enlarge_from(&host->screen, &host->scene.canvas);
    return 0;
}

static int rect(lua_State *L) {
    canvas_fill(&host_of(L)->screen, check_rect(L, 1), optional_color(L, 5, WHITE));
    return 0;
}

/* sprite(clip, middle x, middle y [, { time, tint, scale, angle, mirrored, additive }]) */
static int sprite(lua_State *L) {
    typedef struct {
        Stamp stamp;
        float time;
    } Options;
    static const Field FIELDS[] = {
        FIELD("time", NUMBER, Options, time, WITHIN(0, 1e9f)),
        FIELD("tint", BITS, Options, stamp.paint.tint),
        FIELD("additive", FLAG, Options, stamp.paint.additive),
        FIELD("scale", NUMBER, Options, stamp.scale, WITHIN(0, 64)),
        FIELD("angle", NUMBER, Options, stamp.angle, WITHIN(-1e6f, 1e6f)),
        FIELD("mirrored", FLAG, Options, stamp.mirrored),
        { 0 },
    };
    Options options = { .stamp = { .x = check_pixel(L, 2), .y = check_pixel(L, 3), .paint = PLAIN_PAINT, .scale = 1 } };
    if (!lua_isnoneornil(L, 4))
        fields_read(L, 4, FIELDS, &options);
    options.stamp.image = check_image(L, options.time);
    if (options.stamp.image)
        canvas_stamp(&host_of(L)->screen, &options.stamp);
    return 0;
}

/* frame(clip, x, y, width, height [, tint]) */
static int frame(lua_State *L) {
    const Image *image = check_image(L, 0);
    if (image)
        canvas_nine_slice(&host_of(L)->screen, image, check_rect(L, 2), (Paint){ .tint = optional_color(L, 6, WHITE) });
    return 0;
}

/* measure_sprite(clip) -> width, height, seconds */
static int measure_sprite(lua_State *L) {
    const Image *image = check_image(L, 0);
    lua_pushinteger(L, image ? image->width : 0);
    lua_pushinteger(L, image ? image->height : 0);
    lua_pushnumber(L, assets_duration(host_of(L)->assets, (uint32_t)lua_tointeger(L, 1)) / 1000.0);
    return 3;
}

/* font(path, pixels) -> its number */
static int font(lua_State *L) {
    Host *host = host_of(L);
    const char *path = luaL_checkstring(L, 1);
    Problem problem;
    Font *opened = font_open(host->assets->atlas, path, (int)check_index(L, 2, 256), &problem);
    if (!opened)
        return luaL_error(L, "%s %s", path, problem.text);
    *LIST_ADD(host->fonts) = opened; /* NOLINT(bugprone-sizeof-expression): it is a list of pointers */
    lua_pushinteger(L, (lua_Integer)host->fonts.count - 1);
    return 1;
}

/* text(font, text, x, y, colour [, outline]) */
static int text(lua_State *L) {
    TextStyle style = { check_pixel(L, 3), check_pixel(L, 4), optional_color(L, 5, WHITE), optional_color(L, 6, 0) };
    text_draw(&host_of(L)->screen, check_font(L), luaL_checkstring(L, 2), style);
    return 0;
}

static int measure_text(lua_State *L) {
    lua_pushinteger(L, text_draw(NULL, check_font(L), luaL_checkstring(L, 2), (TextStyle){ 0 }));
    return 1;
}

/* missing_character(font, text) -> the first code point that it cannot draw | nil */
static int missing_character(lua_State *L) {
    return push_handle(L, text_missing_character(check_font(L), luaL_checkstring(L, 2)));
}

/* checksum() -> a number that differs for a different picture */
static int checksum(lua_State *L) {
    const Canvas *screen = &host_of(L)->screen;
    uint64_t hash = 0;
    for (int y = 0; y < screen->height; y++)
        hash = hash_bytes(hash, canvas_at(screen, 0, y), (size_t)screen->width * sizeof *screen->pixels);
    lua_pushinteger(L, (lua_Integer)hash);
    return 1;
}

static int save_png(lua_State *L) {
    Problem problem;
    return push_outcome(L, canvas_save_png(&host_of(L)->screen, luaL_checkstring(L, 1), &problem), &problem);
}

void bind_draw_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "clear", clear },
        { "world", world },
        { "rect", rect },
        { "sprite", sprite },
        { "frame", frame },
        { "measure_sprite", measure_sprite },
        { "font", font },
        { "text", text },
        { "measure_text", measure_text },
        { "missing_character", missing_character },
        { "checksum", checksum },
        { "save_png", save_png },
        { 0 },
    };
    vm_add_native(L, "draw", FUNCTIONS);
}
