c_test_sources = files(
  'archives.c',
  'arena.c',
  'compositor.c',
  'determinism.c',
  'disk.c',
  'extremes.c',
  'flashes.c',
  'footing.c',
  'grid.c',
  'hits.c',
  'layering.c',
  'main.c',
  'maps.c',
  'maths.c',
  'mixer.c',
  'patterns.c',
  'pools.c',
  'sheets.c',
  'shot_motion.c',
  'steering.c',
  'support.c',
  'support_files.c',
  'support_world.c',
  'terrain.c',
  'watcher.c',
)

c_tests = executable('c-tests', c_test_sources,
  c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  link_args: [
    '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc', # determinism.c counts the calls
    '-Wl,--wrap=clock_now', # watcher.c sets the time
  ],
  dependencies: [runtime, cmocka])

test('c', c_tests, protocol: 'tap', env: { 'CMOCKA_MESSAGE_OUTPUT': 'TAP' }, timeout: 300)
