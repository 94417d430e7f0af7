/* Each function reduces its argument to a small range and sums a Taylor series there. */
#include "base/maths.h"

#include <stdbool.h>

static const double LN_2 = 0.69314718055994530942;

/* Sums 1 - x²/(n(n+1)) (1 - x²/((n+2)(n+3)) (...)): the cosine for n = 1, and sin(x)/x for n = 2. */
static inline double alternating_series(double x, int first) {
    double sum = 1;
#pragma GCC unroll 8 /* which leaves no division */
    for (int n = first + 12; n >= first; n -= 2)
        sum = 1 - sum * (x * x * (1.0 / (n * (n + 1))));
    return sum;
}

static double sine_in_quarters(double quarter_turns) {
    if (!isfinite(quarter_turns))
        return NAN;
    double whole = floor(quarter_turns + 0.5);
    double rest = (quarter_turns - whole) * (MATHS_PI / 2);
    int quadrant = (int)(whole - 4 * floor(whole / 4));
    double value = quadrant % 2 ? alternating_series(rest, 1) : rest * alternating_series(rest, 2);
    return quadrant >= 2 ? 0 - value : value;
}

double maths_sin(double radians) {
    return sine_in_quarters(radians / (MATHS_PI / 2));
}

double maths_cos(double radians) {
    return sine_in_quarters(radians / (MATHS_PI / 2) + 1);
}

/* Sums x (1 + s/3 + s²/5 + ...): the arctangent for s = -x², and the inverse hyperbolic tangent for s = x². */
static double odd_series(double x, double square) {
    double sum = 0;
#pragma GCC unroll 11
    for (int n = 21; n >= 1; n -= 2)
        sum = 1.0 / n + square * sum;
    return x * sum;
}

static double arctangent_up_to_one(double ratio) {
    for (int halving = 0; halving < 2; halving++)
        ratio /= 1 + sqrt(1 + ratio * ratio);
    return 4 * odd_series(ratio, -ratio * ratio);
}

double maths_atan2(double y, double x) {
    if (x == 0 && y == 0)
        return 0;
    if (isinf(x) && isinf(y)) {
        x = copysign(1, x);
        y = copysign(1, y);
    }
    bool steep = fabs(y) > fabs(x);
    double angle = steep ? MATHS_PI / 2 - arctangent_up_to_one(fabs(x / y)) : arctangent_up_to_one(fabs(y / x));
    if (x < 0)
        angle = MATHS_PI - angle;
    return y < 0 ? -angle : angle;
}

double maths_exp(double power) {
    if (isnan(power))
        return power;
    if (fabs(power) > 750)
        return power > 0 ? INFINITY : 0;

    double doublings = floor(power / LN_2 + 0.5);
    double rest = power - doublings * LN_2;
    double sum = 1;
    for (int n = 14; n >= 1; n--)
        sum = 1 + sum * rest / n;
    return ldexp(sum, (int)doublings);
}

double maths_log(double value) {
    if (value == 0)
        return -INFINITY;
    if (value < 0 || !isfinite(value))
        return value > 0 ? value : NAN;

    int doublings = 0;
    double rest = frexp(value, &doublings);
    if (rest < sqrt(0.5)) {
        rest *= 2;
        doublings--;
    }
    double ratio = (rest - 1) / (rest + 1);
    return doublings * LN_2 + 2 * odd_series(ratio, ratio * ratio);
}

Vec2 vec2_from_angle(float degrees) {
    double quarter_turns = (double)degrees / 90;
    return (Vec2){ (float)sine_in_quarters(quarter_turns + 1), (float)sine_in_quarters(quarter_turns) };
}

float vec2_angle(Vec2 vector) {
    return (float)(maths_atan2(vector.y, vector.x) * (180 / MATHS_PI));
}
