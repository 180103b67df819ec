add_executable(engine engine/engine.cpp)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(engine PRIVATE cardsteal_text)
# One script with the WebAssembly inside, which needs no eval and runs from file://.
target_link_options(engine PRIVATE
  --bind -sSINGLE_FILE -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sWASM_BIGINT)
