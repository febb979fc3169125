# What tells pkg-config and CMake of the installed library.
import('pkgconfig').generate(libarmymen,
  name: 'libarmymen',
  filebase: 'armymen',
  description: 'A referee for toy-soldier wargames',
)

# meson's own module for these would need CMake to be installed.
cmake_folder = get_option('libdir') / 'cmake/armymen'
facts = {
  'version': meson.project_version(),
  'pointer_size': cc.sizeof('void *'),
  'cmakedir': get_option('prefix') / cmake_folder,
  'shared': fs.name(libarmymen.full_path()),
  'kind': get_option('default_library') == 'static' ? 'STATIC' : 'SHARED',
  'has_static': get_option('default_library') == 'shared' ? 0 : 1,
}
foreach folder : ['bindir', 'libdir', 'includedir']
  facts += {folder: get_option('prefix') / get_option(folder)}
endforeach

foreach name : ['armymen-config.cmake', 'armymen-config-version.cmake']
  configure_file(
    input: 'cmake' / name + '.in',
    output: name,
    configuration: facts,
    format: 'cmake@',
    install_dir: cmake_folder,
    install_tag: 'devel',
  )
endforeach
