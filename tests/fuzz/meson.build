# Only ./run fuzz builds these, with clang. They are always listed, for clang-tidy.
fuzzing = static_library('fuzzing', 'exercise.c', 'forgery.c', 'mutation.c',
  c_args: source_root,
  include_directories: [private_include, check_include],
  dependencies: [core_dep, check],
  build_by_default: false,
)

foreach name : ['actions', 'orders', 'replay', 'ruleset', 'save', 'scenario', 'seeds']
  executable('fuzz-' + name, name + '.c', alone,
    c_args: source_root,
    include_directories: [private_include, check_include],
    link_args: ['-Wl,--wrap=am_digest_text', name == 'seeds' ? [] : '-fsanitize=fuzzer'],
    link_with: [fuzzing, support],
    dependencies: [core_dep, check],
    build_by_default: false,
  )
endforeach
