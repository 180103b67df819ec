# All that scripts/run needs, for a user without root or without Debian. The README has the command.
name: cardsteal
channels:
  - conda-forge
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - fmt
  - nlohmann_json
  - utfcpp
