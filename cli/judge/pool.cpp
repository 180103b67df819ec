// Each job is a process and not a thread: an orphan goes to the nearest process that adopts, so
// only then can a job tell its solution's children from those of the others.
#include "cli/judge/pool.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <limits>
#include <memory>
#include <span>
#include <thread>

namespace cardsteal::cli {
namespace {

constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

// An array that the jobs share with the main process.
template <class Item>
class Shared : public std::span<Item> {
public:
    explicit Shared(std::size_t count) : std::span<Item>(map(count), count) {
        std::uninitialized_value_construct(this->begin(), this->end());
    }
    Shared(const Shared&) = delete;
    Shared& operator=(const Shared&) = delete;
    ~Shared() { munmap(this->data(), this->size_bytes()); }

private:
    static Item* map(std::size_t count) {
        void* const memory = mmap(nullptr, count * sizeof(Item), PROT_READ | PROT_WRITE,
                                  MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED) throw std::bad_alloc();
        return static_cast<Item*>(memory);
    }
};

// The start of a text, in a form that shared memory can hold.
struct Excerpt {
    std::array<char, 4096> bytes{};
    std::size_t size = 0;

    void assign(std::string_view text) { size = text.copy(bytes.data(), bytes.size()); }
    [[nodiscard]] std::string text() const { return {bytes.data(), size}; }
};

// Places in the list of cases.
struct Queue {
    std::atomic<std::size_t> next{0};
    std::atomic<std::size_t> end{none};
    std::atomic<std::size_t> done{0};

    void end_at(std::size_t place) {
        for (std::size_t old = end; place < old && !end.compare_exchange_weak(old, place);) {
        }
    }
};

// What a job leaves behind: its first failure, or why it could not go on.
struct Log {
    std::size_t failed_at = none;
    Verdict verdict = Verdict::accepted;
    int wait_status = 0;
    Excerpt output;
    Excerpt errors;
    Excerpt obstacle;
};

// The processes of the jobs. None of them outlives this object.
class Jobs {
public:
    Jobs() { std::signal(SIGCHLD, SIG_DFL); }  // If it came ignored, no wait would work.
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs() {
        for (const pid_t job : running_) kill(job, SIGTERM);
        for (const pid_t job : running_) waitpid(job, nullptr, 0);
    }

    void start(Log& log, const std::function<void()>& work) {
        const pid_t parent = getpid();
        const pid_t job = fork();
        if (job < 0) throw_system_error("cannot start a job");
        if (job > 0) {
            running_.push_back(job);
            return;
        }
        // Out of the terminal's reach, a job learns of any end of the main process by SIGTERM.
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        try {
            if (getppid() == parent) work();
        } catch (const std::exception& error) {
            log.obstacle.assign(error.what());
        }
        _exit(0);
    }

    bool any_running() {
        bool killed = false;
        std::erase_if(running_, [&](pid_t job) {
            int status = 0;
            const bool ended = waitpid(job, &status, WNOHANG) != 0;
            killed = killed || status != 0;
            return ended;
        });
        if (killed) throw std::runtime_error("a job was killed, so the check is incomplete");
        return !running_.empty();
    }

private:
    std::vector<pid_t> running_;
};

Result judge(const Run& run, CaseId id, Winner expected) {
    if (run.verdict != Verdict::accepted) return {id, run.verdict, std::nullopt};
    constexpr std::string_view blanks = " \t\n\r\v\f";
    std::string_view word = run.output;
    word.remove_prefix(std::min(word.find_first_not_of(blanks), word.size()));
    word = word.substr(0, word.find_last_not_of(blanks) + 1);
    std::optional<Winner> answer;
    for (const Winner winner : {Winner::taro, Winner::jiro, Winner::draw}) {
        if (word == name(winner)) answer = winner;
    }
    return {id, answer == expected ? Verdict::accepted : Verdict::wrong_answer, answer};
}

}  // namespace

Trial Pool::run(const std::vector<CaseId>& cases, const std::function<bool(const Result&)>& is_last,
                const std::function<void(double)>& report) const {
    const Shared<Result> results(cases.size());
    const Shared<Log> logs(std::min(jobs, cases.size()));
    const Shared<Queue> queues(1);
    Queue& queue = queues.front();
    queue.end = cases.size();

    const auto work = [&](Log& log) {
        Runner runner(solution);
        for (std::size_t place = queue.next++; place < queue.end; place = queue.next++) {
            const CaseId id = cases[place];
            const Run run = runner.run(problem.input_text(id) + '\n');
            const Result result = results[place] = judge(run, id, problem.answers[id]);
            if (result.verdict != Verdict::accepted && log.failed_at == none) {
                log.failed_at = place;
                log.verdict = result.verdict;
                log.wait_status = run.wait_status;
                log.output.assign(run.output);
                log.errors.assign(run.errors);
            }
            if (is_last(result)) queue.end_at(place + 1);
            ++queue.done;
        }
    };
    {
        const DeferredSignals signals;
        Jobs processes;
        for (Log& log : logs) processes.start(log, [&] { work(log); });
        while (processes.any_running()) {
            signals.throw_if_pending();
            report(static_cast<double>(queue.done) / static_cast<double>(cases.size()));
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }

    for (const Log& log : logs) {
        if (log.obstacle.size > 0) throw std::runtime_error(log.obstacle.text());
    }
    const std::span<const Result> counted = results.first(queue.end);
    Trial trial{{counted.begin(), counted.end()}, std::nullopt};
    const Log& first = *std::ranges::min_element(logs, {}, &Log::failed_at);
    if (first.failed_at < counted.size()) {
        trial.failure = {first.verdict, first.wait_status, first.output.text(),
                         first.errors.text()};
    }
    return trial;
}

}  // namespace cardsteal::cli
