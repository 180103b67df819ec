#include <csignal>
#include <exception>
#include <new>
#include <string>

#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace {

using namespace cardsteal::cli;

Status fail(const std::string& cause) {
    try {
        flush();  // The answers before a bad line still count.
    } catch (const std::exception& error) {
        note(error.what());
    }
    note(cause);
    return Status::error;
}

Status run_and_report(int argc, char** argv) {
    try {
        const Status status = run({argv + 1, argv + argc});
        flush();
        return status;
    } catch (const std::bad_alloc&) {
        return fail("the system does not grant enough memory");
    } catch (const std::exception& error) {
        return fail(error.what());
    }
}

}  // namespace

int main(int argc, char** argv) {
    // A closed pipe or a file size limit should fail the write, so that we can say so and tidy up.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return static_cast<int>(run_and_report(argc, argv));
}
