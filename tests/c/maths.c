/* Our own elementary functions against the C library's. */
#include "support.h"

enum {
    SAMPLES = 20000
};

TEST(sine_and_cosine_agree_with_libm) {
    Random random = { 1 };
    for (int i = 0; i < SAMPLES; i++) {
        double radians = random_between(&random, -1, 1) * pow(10, i % 8 - 2);
        assert_near(maths_sin(radians), sin(radians), 2e-15 * (1 + fabs(radians)));
        assert_near(maths_cos(radians), cos(radians), 2e-15 * (1 + fabs(radians)));
    }
    assert_true(isnan(maths_sin(INFINITY)) && isnan(maths_cos(NAN)));
    assert_near(maths_sin(1e300), 0, 1);
}

TEST(the_arctangent_agrees_with_libm_in_every_quadrant) {
    static const double EDGES[] = { 0, 1, -1, 1e-300, -1e300, INFINITY, -INFINITY };
    Random random = { 2 };
    for (int i = 0; i < SAMPLES; i++) {
        double y = random_between(&random, -1, 1) * pow(10, i % 7 - 3);
        double x = random_between(&random, -1, 1);
        assert_near(maths_atan2(y, x), atan2(y, x), 2e-15);
    }
    for (size_t y = 0; y < COUNT_OF(EDGES); y++) {
        for (size_t x = 0; x < COUNT_OF(EDGES); x++)
            assert_near(maths_atan2(EDGES[y], EDGES[x]), atan2(EDGES[y], EDGES[x]), 2e-15);
    }
}

TEST(exp_and_log_agree_with_libm) {
    Random random = { 3 };
    for (int i = 0; i < SAMPLES; i++) {
        double power = random_between(&random, -1, 1) * (i % 2 ? 700.0 : 2.0);
        assert_near(maths_exp(power) / exp(power), 1, 1e-15 * (1 + fabs(power)));
        assert_near(maths_log(exp(power)), log(exp(power)), 1e-15 * (1 + fabs(power)));
    }
    assert_true(maths_exp(1e9) == INFINITY && maths_exp(-INFINITY) == 0 && maths_exp(0) == 1);
    assert_true(maths_log(0) == -INFINITY && isnan(maths_log(-1)) && maths_log(1) == 0);
}

TEST(right_angles_are_exact_and_angles_survive_the_round_trip) {
    static const Vec2 QUARTERS[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
    for (int quarter = 0; quarter < 16; quarter++)
        assert_near(distance_between(vec2_from_angle((float)(quarter - 8) * 90), QUARTERS[quarter % 4]), 0, 0);
    for (int degrees = -179; degrees <= 180; degrees++)
        assert_near(vec2_angle(vec2_from_angle((float)degrees)), degrees, 1e-4);
}

TOPIC(MATHS_TESTS, cmocka_unit_test(sine_and_cosine_agree_with_libm),
      cmocka_unit_test(the_arctangent_agrees_with_libm_in_every_quadrant),
      cmocka_unit_test(exp_and_log_agree_with_libm),
      cmocka_unit_test(right_angles_are_exact_and_angles_survive_the_round_trip));
