#include <exception>
#include <new>
#include <string>

#include "cli/console.hpp"
#include "cli/request.hpp"
#include "os/system.hpp"

namespace {

using namespace cardsteal::cli;

void explain_failure(std::string_view cause) {
    show_status("");
    if (!cause.empty()) note(cause);
}

Status fail(const std::string& cause) {
    try {
        flush();  // The answers before a bad line still count.
    } catch (const std::exception& error) {
        explain_failure(error.what());
    }
    explain_failure(cause);
    return Status::error;
}

Status run_and_report(int argc, char** argv) {
    try {
        const Status status = run(cardsteal::os::begin_program(argc, argv));
        show_status("");
        flush();
        return status;
    } catch (const std::bad_alloc&) {
        return fail("the system does not grant enough memory");
    } catch (const std::exception& error) {
        return fail(error.what());
    }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): only if there is no memory even for the message.
int main(int argc, char** argv) {
    const Status status = run_and_report(argc, argv);
    cardsteal::os::end_if_interrupted();
    // A script that opens a window for us passes arguments, and must not be kept waiting.
    if (argc == 1 && cardsteal::os::has_own_window()) {
        note("press Enter to close this window");
        open_input()();
    }
    return static_cast<int>(status);
}
