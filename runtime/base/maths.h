/* Arithmetic that gives the same bits on every machine. The C library's sin, exp and their kin do not, so the
 * simulation and scripts use these, which are built from the operations that IEEE 754 fixes. */
#pragma once

#include <math.h>

#define MATHS_PI 3.14159265358979323846

typedef struct {
    float x, y;
} Vec2;

double maths_sin(double radians);
double maths_cos(double radians);
double maths_atan2(double y, double x);
double maths_exp(double power);
double maths_log(double value);

/* Angles are in degrees: 0 points right and 90 down. */
Vec2 vec2_from_angle(float degrees);
float vec2_angle(Vec2 vector);

/* Each returns its second argument when the first is NaN, as the vector instructions do. */
static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high) {
    return min_float(max_float(value, low), high);
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){ a.x + b.x, a.y + b.y };
}

static inline Vec2 vec2_subtract(Vec2 a, Vec2 b) {
    return (Vec2){ a.x - b.x, a.y - b.y };
}

static inline Vec2 vec2_scale(Vec2 vector, float factor) {
    return (Vec2){ vector.x * factor, vector.y * factor };
}

static inline float vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline float vec2_length(Vec2 vector) {
    return sqrtf(vec2_dot(vector, vector));
}

static inline float vec2_distance_squared(Vec2 a, Vec2 b) {
    Vec2 between = vec2_subtract(a, b);
    return vec2_dot(between, between);
}

/* A vector too short to have a direction points right. */
static inline Vec2 vec2_unit(Vec2 vector) {
    float length = vec2_length(vector);
    return length > 1e-6f ? vec2_scale(vector, 1 / length) : (Vec2){ 1, 0 };
}

/* Turns a vector by the angle of a unit vector. */
static inline Vec2 vec2_turn(Vec2 vector, Vec2 turn) {
    return (Vec2){ vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x };
}
