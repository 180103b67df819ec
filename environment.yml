# All that scripts/run and plain CMake need, for a user without root or without Debian.
# The README has the commands.
name: cardsteal
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - make
  - ninja
  - fmt
  - nlohmann_json
  - utfcpp
