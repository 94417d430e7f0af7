# Every build with tests compiles this, so that it cannot rot. Only `make fuzz` links it with libFuzzer.
fuzz = static_library('fuzz', 'harness.c', 'json_mutator.c', dependencies: runtime, build_by_default: cmocka.found())
