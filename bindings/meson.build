python_option = get_option('python')
lua_option = get_option('lua')
swig = find_program('swig', 'swig4.0', native: true,
  required: python_option.enabled() ? python_option : lua_option)

swig_command = [swig, '-I' + meson.project_source_root() / 'include', '-MD', '-MF', '@DEPFILE@',
  '-o', '@OUTPUT0@']
interface = files('swig/armymen.i')

# SWIG's output is not held to our warnings, and it shares its type table with no other module.
wrapper_args = cc.get_supported_arguments('-w') + ['-DSWIG_TYPE_TABLE=armymen']
module_link_args = cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL')

if swig.found() and not python_option.disabled()
  subdir('python')
endif
if swig.found() and not lua_option.disabled()
  subdir('lua')
endif
