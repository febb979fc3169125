python_option = get_option('python').disable_auto_if(meson.is_subproject())
lua_option = get_option('lua').disable_auto_if(meson.is_subproject())
if python_option.disabled() and lua_option.disabled()
  subdir_done()
endif
swig = find_program('swig', 'swig4.0', native: true,
  required: python_option.enabled() ? python_option : lua_option)

if not swig.found()
  subdir_done()
endif

swig_command = [swig, '-I' + meson.project_source_root() / 'include', '-MD', '-MF', '@DEPFILE@',
  '-o', '@OUTPUT0@']
interface = files('swig/armymen.i')

# SWIG's output is not held to our warnings, and it shares its type table with no other module.
wrapper_args = cc.get_supported_arguments('-w') + ['-DSWIG_TYPE_TABLE=armymen']
module_link_args = cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL')

if not python_option.disabled()
  subdir('python')
endif
if not lua_option.disabled()
  subdir('lua')
endif
