project('libarmymen', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized',
    'default_library=both'],
)

cc = meson.get_compiler('c')
fs = import('fs')
for_web = host_machine.cpu_family() == 'wasm32'
build_library = not get_option('wheel') and not for_web
install_option = get_option('install').disable_auto_if(meson.is_subproject())
install_library = build_library and not install_option.disabled()
install_command = false  # until the Python package is known to be built

# Structs are initialized in part on purpose: the rest is zero.
add_project_arguments(cc.get_supported_arguments('-Wno-missing-field-initializers'), language: 'c')
strict = cc.get_supported_arguments('-Wpedantic', '-Wshadow', '-Wconversion', '-Wvla', '-Wformat=2',
  '-Wstrict-prototypes', '-Wmissing-prototypes')
if host_machine.system() == 'windows' # where MinGW's own isfinite() draws this warning
  strict += cc.get_supported_arguments('-Wno-float-conversion')
endif

subdir('include')
subdir('libarmymen')
if for_web
  subdir('bindings/js')
  subdir_done()
endif
subdir('examples')
subdir('bindings')
subdir('man')
subdir('tests')

if install_library
  subdir('packaging')
  install_subdir('docs', install_dir: get_option('datadir') / 'doc/libarmymen')
endif
