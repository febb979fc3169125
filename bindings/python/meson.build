python = import('python').find_installation(required: python_option)
if not python.found()
  subdir_done()
endif
python_dep = python.dependency(required: python_option)
if not python_dep.found() or not cc.has_header('Python.h', dependencies: python_dep,
    required: python_option)
  subdir_done()
endif

python_wrapper = custom_target('python-wrapper',
  input: interface,
  output: ['native.c', 'native.py'],
  depfile: 'native.d',
  command: swig_command + ['-python', '-builtin', '-O', '@INPUT@'],
)

python.extension_module('_native', python_wrapper[0],
  c_args: wrapper_args,
  link_args: module_link_args,
  dependencies: [core_dep, python_dep],
  subdir: 'armymen',
  install: true,
)

install_subdir('armymen',
  exclude_directories: ['__pycache__', 'command/__pycache__', 'command/referee/__pycache__',
    'pictures/__pycache__', 'rl/__pycache__'],
  install_dir: python.get_install_dir(pure: false),
  install_tag: 'python-runtime',
)
install_subdir(meson.project_source_root() / 'examples' / 'scenarios',
  install_dir: python.get_install_dir(pure: false, subdir: 'armymen'),
  install_tag: 'python-runtime',
)

# pip makes its own launcher, from pyproject.toml.
install_command = install_library
if install_command
  launcher = configure_file(
    input: 'launcher.in',
    output: 'launcher',
    configuration: {'python': python.full_path()},
  )
  install_data(launcher,
    rename: 'armymen',
    install_dir: get_option('bindir'),
    install_mode: 'rwxr-xr-x',
    install_tag: 'python-runtime',
  )
endif
