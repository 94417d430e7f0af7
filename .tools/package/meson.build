# What is installed besides the program and its games. `make install` and `make dist` build these; `make` does not.
data = get_option('datadir')
documents = data / 'doc/vesper'
root = meson.project_source_root()

manpage = custom_target('vesper.6',
  output: 'vesper.6',
  command: [vesper, 'manpage'],
  depends: game_pak,
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man6')

icon = custom_target('vesper.png',
  input: root / 'assets/sprites/ui/window_icon.png',
  output: 'vesper.png',
  command: [build_icon, '@INPUT@', '@OUTPUT@'],
  install: true,
  install_dir: data / 'icons/hicolor/256x256/apps')

alias_target('installed-files', vesper, game_pak, other_games, manpage, icon)

install_data('vesper.desktop', install_dir: data / 'applications')
install_data(root / 'README.md', install_dir: documents)
install_subdir(root / 'docs', install_dir: documents)

# The licences of what is inside the program and game.pak. Only Debian and its kin keep the libraries' in these places.
foreach name, path : {
  'Galmuri': galmuri / 'LICENSE.txt',
  'Nanum': get_option('nanum_licence'),
  'Lua': '/usr/share/doc/liblua5.4-dev/copyright',
  'stb': '/usr/share/doc/libstb-dev/copyright',
}
  if fs.is_file(path)
    install_data(path, rename: name + '.txt', install_dir: documents / 'licences')
  endif
endforeach
