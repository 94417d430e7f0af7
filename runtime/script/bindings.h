/* The bindings, and what they share. A binding checks its arguments, calls one function and pushes the result.
 * scripts/types/native/ describes them for the Lua side. */
#pragma once

#include "script/vm.h"

/* In both states. */
void lib_facade_open(lua_State *L);
void lib_math_open(lua_State *L);
void lib_order_open(lua_State *L);
void lib_patterns_open(lua_State *L);
void watchdog_open(lua_State *L);
void bind_assets_open(lua_State *L);
void bind_forecast_open(lua_State *L);
void bind_inspect_open(lua_State *L);
void bind_meter_open(lua_State *L);
void bind_query_open(lua_State *L);

/* In the run. */
void bind_effects_open(lua_State *L);
void bind_enemies_open(lua_State *L);
void bind_pickups_open(lua_State *L);
void bind_shots_open(lua_State *L);
void bind_side_view_open(lua_State *L);
void bind_world_open(lua_State *L);

/* In the shell. */
void bind_audio_open(lua_State *L);
void bind_bench_open(lua_State *L);
void bind_crash_open(lua_State *L);
void bind_draw_open(lua_State *L);
void bind_files_open(lua_State *L);
void bind_json_open(lua_State *L);
void bind_run_open(lua_State *L);
void bind_typing_open(lua_State *L);
void bind_window_open(lua_State *L);
void bind_workers_open(lua_State *L);

/* The run's world, from either state. Raises when there is no run. */
World *check_world(lua_State *L);

/* NaN is an error, and anything else is brought within a million either way. */
float check_float(lua_State *L, int argument);
float optional_float(lua_State *L, int argument, float fallback);
Vec2 check_point(lua_State *L, int argument);

/* An integer from 0 up to, but not including, `limit`. */
uint32_t check_index(lua_State *L, int argument, size_t limit);

Random *check_stream(lua_State *L, int argument);

/* Sets a field of the table on top of the stack. */
void set_integer_field(lua_State *L, const char *name, lua_Integer value);
void set_text_field(lua_State *L, const char *name, const char *value);

int push_point(lua_State *L, Vec2 point);

/* Pushes nil for handle 0. */
int push_handle(lua_State *L, Handle handle);

/* Pushes true, or nil and the reason. */
int push_outcome(lua_State *L, bool is_done, const Problem *problem);

/* `event` is an InputEvent. */
int push_input_event(lua_State *L, const void *event);

void push_json(lua_State *L, const json_t *value);

/* Copies plain data from another state. Errors are raised in `to`. */
void push_copy(lua_State *to, lua_State *from, int index);

/* Steps the world, timing each stage if that has been asked for. */
void meter_step(Host *host, World *world);

/* A sound that cannot be played joins the assets' problems. */
void play_sound(Host *host, Cue cue);
