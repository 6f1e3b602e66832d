// Each guard is tried on a file or a server that the test sets up, and the same program is run
// without the sandbox to show that it would otherwise get through.

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "marking/fixtures.hpp"
#include "marking/pupils.hpp"
#include "marking/run/events.hpp"
#include "system/files.hpp"

namespace marelle::marking {
namespace {

class Guards : public testing::Test {
protected:
    /// Checks that `statement` works without the sandbox, and raises an `OSError` in it.
    static void expect_refused(const std::string& statement) {
        const std::string program = "import os, socket\ntry:\n    " + statement +
                                    "\n    print('done')\nexcept OSError:\n    print('refused')\n";
        EXPECT_EQ(sandbox().run(program, "")->output, "refused\n") << statement;
        EXPECT_EQ(Sandbox::open(Isolation::none)->run(program, "")->output, "done\n") << statement;
    }
};

TEST_F(Guards, HideTheTeachersFiles) {
    const TestFolder folder;
    expect_refused("open('" + folder.write("grades.txt", "Zoé: 18") + "').read()");
    expect_refused("os.listdir('" + folder.path("") + "')");
    expect_refused("open('" + folder.path("new.txt") + "', 'x')");
}

TEST_F(Guards, CutTheNetwork) {
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ASSERT_EQ(bind(server, reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(listen(server, 2), 0);
    ASSERT_EQ(getsockname(server, reinterpret_cast<sockaddr*>(&address), &size), 0);
    expect_refused("socket.socket().connect(('127.0.0.1', " +
                   std::to_string(ntohs(address.sin_port)) + "))");
    close(server);
}

TEST_F(Guards, AllowNoOtherProcess) {
    expect_refused("os.fork() or os._exit(0)");
}

TEST_F(Guards, CapTheScratchFolder) {
    expect_refused("for name in 'abc': f = open(name, 'wb'); f.write(bytes(7 << 20)); f.close()");
}

TEST_F(Guards, LeaveNothingForTheNextPupil) {
    EXPECT_EQ(sandbox().run("print(open('note', 'w').write('x'))", "")->output, "1\n");
    EXPECT_EQ(sandbox().run("import os; print(os.listdir())", "")->output, "[]\n");
}

TEST(Caps, EndAFloodOfOutput) {
    const ChildRun run = *sandbox().run("while True: print('x' * 100000)", "");
    EXPECT_GE(run.output.size(), limits::output_bytes);
    EXPECT_LT(run.output.size(), 2 * limits::output_bytes);
}

TEST(Caps, EndAProgramThatWaits) {
    const Result<ChildRun> run =
        run_child({.command = {*find_python(), "-c", "import signal; signal.pause()"},
                   .memory_bytes = 512 << 20,
                   .output_bytes = 1000,
                   .silence = std::chrono::seconds(1),
                   .lifetime = std::chrono::seconds(30)});
    EXPECT_EQ(run->cutoff, Cutoff::slow);
}

TEST(Caps, CountNoTimeAgainstAProgramThatComputes) {
    const auto cutoff_within = [](int seconds) {
        const char* program = "import time\nwhile time.process_time() < 1.5: pass";
        return run_child({.command = {*find_python(), "-c", program},
                          .memory_bytes = 512 << 20,
                          .output_bytes = 1000,
                          .silence = std::chrono::seconds(1),
                          .lifetime = std::chrono::seconds(seconds)})
            ->cutoff;
    };
    EXPECT_EQ(cutoff_within(30), Cutoff::none);
    EXPECT_EQ(cutoff_within(1), Cutoff::overrun);
}

TEST(Caps, MakeRunawayMemoryCostOneFunction) {
    const Report report = mark_source("cheese", pupils_of("cheese").front().source +
                                                    "def score_optimal(g): return [0] * 10**8\n");
    EXPECT_EQ(faults_of(report), "score_optimal=raised");
    EXPECT_EQ(report.functions[0].fault.rule.key(), "marking.stop.memory");
}

TEST(AClass, IsReportedInOrder) {
    const SharedSuite suite = suite_of("cheese");
    std::vector<HandIn> hand_ins;
    std::vector<std::string> expected;
    for (const Pupil& pupil : pupils_of("cheese")) {
        hand_ins.push_back(hand_in_of_file(suite->exercise, {"zoe.py", pupil.source}, {}));
        expected.push_back(pupil.expected);
    }
    std::vector<std::string> got;
    ASSERT_TRUE(mark_class(suite, sandbox(), hand_ins,
                           [&](const Report& report) { got.push_back(faults_of(report)); }));
    EXPECT_EQ(got, expected);
}

}  // namespace
}  // namespace marelle::marking
