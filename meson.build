project('vesper', 'c',
  version: '1.0.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'optimization=2', 'debug=true'])

compiler = meson.get_compiler('c')
fs = import('fs')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DVESPER_VERSION="@0@"'.format(meson.project_version()),
  '-ffp-contract=off', # a fused multiply-add rounds differently, and runs must be the same on every machine
  '-fno-math-errno',
  '-ftree-vectorize',
  '-fno-tree-slp-vectorize', # packing a Vec2's halves into one register stalls more than it saves
  '-Wshadow',
  '-Wno-missing-field-initializers',
  language: 'c')

system = host_machine.system()
assert(system in ['linux', 'windows'], 'runtime/platform has no folder for ' + system)

if system == 'windows'
  # GCC keeps AVX2 registers on a stack that Windows aligns to only 16 bytes.
  add_project_arguments(compiler.get_supported_arguments('-Wa,-muse-unaligned-vector-move'), language: 'c')
  # As much stack as on Linux, which the limits on scripts' nesting count on.
  add_project_link_arguments('-Wl,--stack,8388608', language: 'c')
endif

libraries = [
  compiler.find_library('m', required: false),
  compiler.find_library('rt', required: false),
  dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: ['>=5.4', '<5.5'], static: true, include_type: 'system'),
  dependency('sdl2', include_type: 'system'),
  dependency('SDL2_mixer', include_type: 'system'),
  dependency('physfs', include_type: 'system'),
  dependency('libzip', include_type: 'system'),
  dependency('jansson', include_type: 'system'),
]
compiler.has_header('stb/stb_truetype.h', required: true)

subdir('runtime')

vesper = executable('vesper', 'runtime/app/main.c', dependencies: runtime, install: true)
build_archive = executable('build-archive', 'runtime/app/build_archive.c', dependencies: runtime)
build_icon = executable('build-icon', 'runtime/app/build_icon.c', dependencies: runtime, build_by_default: false)

galmuri = get_option('galmuri')
if galmuri == ''
  galmuri = run_command('.tools/fetch-galmuri', check: true).stdout().strip()
endif

archive_contents = []
foreach folder : ['scripts', 'content/cursed_night', 'assets']
  archive_contents += '@0@=@1@'.format(folder, meson.project_source_root() / folder)
endforeach
foreach name, path : {
  'Galmuri9.ttf': galmuri / 'Galmuri9.ttf',
  'Galmuri11.ttf': galmuri / 'Galmuri11.ttf',
  'Galmuri11-Bold.ttf': galmuri / 'Galmuri11-Bold.ttf',
  'Galmuri-licence.txt': galmuri / 'LICENSE.txt',
  'NanumPen.ttf': get_option('nanum_pen'),
  'Nanum-licence.txt': get_option('nanum_licence'),
}
  assert(fs.is_file(path), path + ' is missing; meson_options.txt has the option that names another place')
  archive_contents += 'fonts/@0@=@1@'.format(name, path)
endforeach

game_pak = custom_target('game.pak',
  output: 'game.pak',
  depfile: 'game.pak.d',
  command: [build_archive, '@OUTPUT@', '@DEPFILE@', archive_contents],
  build_by_default: true,
  install: true,
  install_dir: get_option('datadir') / 'vesper')

# The other games stand beside it, each as an archive of its own.
other_games = []
foreach game : ['joseon', 'eerie_village']
  other_games += custom_target(game + '.pak',
    output: game + '.pak',
    depfile: game + '.pak.d',
    command: [build_archive, '@OUTPUT@', '@DEPFILE@', '@0@=@1@'.format(game, meson.project_source_root() / 'content' / game)],
    build_by_default: true,
    install: true,
    install_dir: get_option('datadir') / 'vesper')
endforeach
alias_target('games', game_pak, other_games)

subdir('.tools/package')
subdir('tests')

# It stands beside game.pak, as `vesper` does.
if cmocka.found()
  executable('vesper-test', 'tests/lua/support/host.c', dependencies: runtime)
endif
if get_option('fuzzer')
  executable('vesper-fuzz', link_whole: fuzz, link_args: '-fsanitize=fuzzer', dependencies: runtime)
endif
