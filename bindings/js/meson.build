# The library as an ES module. It needs the cross file wasm32.ini, and `npm ci` in this folder.
node = find_program('node', native: true)

described = custom_target('js-interface',
  input: 'tools/interface.js',
  output: ['native.ts', 'layouts.c', 'exports.rsp'],
  depfile: 'native.d',
  command: [node, '@INPUT@', meson.project_source_root() / 'include/armymen',
    meson.current_source_dir() / 'src', '@OUTPUT@', '@DEPFILE@'],
)

wraps = []
foreach name : ['malloc', 'calloc', 'aligned_alloc', 'realloc', 'free']
  wraps += '-Wl,--wrap=' + name
endforeach

# With the stack first in memory, an overflow is a trap and spoils no data.
wasm = executable('referee', 'wasm/host.c', described[1],
  name_suffix: 'wasm',
  objects: core.extract_all_objects(recursive: false),
  include_directories: public_include,
  dependencies: dependencies,
  link_args: wraps + ['-mexec-model=reactor', '-Wl,-z,stack-size=2097152', '-Wl,--stack-first',
    '-Wl,--strip-all', '-Wl,@' + described[2].full_path()],
  link_depends: described,
)

foreach what, name : {'module': 'armymen.js', 'types': 'types', 'manifest': 'package.json',
    'table': 'table.html'}
  custom_target('js-' + what,
    input: ['tools/bundle.js', wasm, described[0]],
    output: name,
    depfile: what + '.d',
    command: [node, '@INPUT0@', what, '@INPUT1@', '@INPUT2@', '@OUTPUT@', '@DEPFILE@'],
    install: true,
    install_dir: '.',
    install_tag: 'web',
  )
endforeach
