# The host has its own Lua, so the module takes only the headers. On Windows it must link it too.
lua_version = get_option('lua_version')
lua_headers = {}
if get_option('lua_include') != ''
  lua_headers += {lua_version: declare_dependency(compile_args: '-I' + get_option('lua_include'))}
endif
foreach version : [lua_version] + get_option('lua_test_versions')
  if version not in lua_headers
    # Plain "lua" is asked for once, since meson keeps the first answer to any name.
    names = ['lua' + version, 'lua-' + version] + (version == lua_version ? ['lua'] : [])
    lua = dependency(names,
      version: ['>=' + version, '<@0@.99'.format(version)], required: lua_option)
    if not lua.found()
      subdir_done()
    endif
    lua_headers += {version: lua.partial_dependency(compile_args: true, includes: true,
      link_args: host_machine.system() == 'windows')}
  endif
endforeach

lua_wrapper = custom_target('lua-wrapper',
  input: interface,
  output: 'native.c',
  depfile: 'native.d',
  command: swig_command + ['-lua', '-nomoduleglobal', '@INPUT@'],
)

# The layers travel inside the module, since some hosts allow no second require. Each comes after
# those that it needs in order to load.
layers = []
foreach name : ['checks', 'class', 'json', 'frame', 'outcome', 'dice', 'odds', 'script', 'rules',
  'kinds', 'game', 'values', 'queries', 'looks', 'records', 'setup', 'play', 'history', 'umpire',
  'files', 'callbacks', 'declaration', 'ruleset', 'survey', 'glosses', 'simulation', 'init']
  source = fs.read(name + '.lua').replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?')
  layers += '{"@0@", "=armymen/@0@.lua",\n"@1@"}'.format(name, source.replace('\n', '\\n"\n"'))
endforeach
configure_file(output: 'layers.h', configuration: {'LAYERS': ', '.join(layers).replace('\n', ' ')})

# Finalizers may call the module after Lua has unloaded it: see module.c.
stay_loaded = cc.get_supported_link_arguments('-Wl,-z,nodelete')

foreach version, headers : lua_headers
  wrapper = static_library('wrapper-' + version, lua_wrapper,
    c_args: wrapper_args + ['-DSWIGEXPORT='],
    include_directories: public_include,
    dependencies: headers,
    gnu_symbol_visibility: 'hidden',
    pic: true,
    override_options: ['debug=false'] + (
      get_option('optimization') in ['2', '3'] ? ['optimization=1'] : []),
  )
  lua_module = shared_module(version == lua_version ? 'armymen' : 'armymen-' + version,
    'acts.c', 'arguments.c', 'callbacks.c', 'crossing.c', 'declare.c', 'files.c', 'loans.c',
    'memory.c', 'module.c', 'objects.c', 'questions.c', 'resolve.c', 'tables.c',
    name_prefix: '',
    name_suffix: host_machine.system() == 'darwin' ? 'so' : [],  # Lua looks for no .dylib
    link_args: module_link_args + stay_loaded,
    link_with: wrapper,
    include_directories: private_include,  # for files, memory, resolvers and rules
    dependencies: [core_dep, headers],
    gnu_symbol_visibility: 'hidden',
    install: version == lua_version,
    install_dir: 'lib' / 'lua' / lua_version,
  )
endforeach

install_data('types/armymen.lua', install_dir: get_option('datadir') / 'armymen' / 'lua-types')
