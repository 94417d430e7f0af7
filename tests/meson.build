cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if cmocka.found()
  subdir('c')
endif

sdl_sprites = executable('sdl-sprites', 'bench/sdl_sprites.c', dependencies: runtime, build_by_default: false)
subdir('fuzz')
