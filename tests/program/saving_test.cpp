// Files that the program replaces: `solve --output`, and `cases --force`.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <string>
#include <utility>
#include <vector>

#include "tests/program/process.hpp"

namespace {

class Saving : public Shell {
protected:
    static inline const std::string sheet = "a,b\n2,1\n";
    static inline const std::string marked = "a,b,winner\n2,1,Taro\n";
    static inline const std::string mark = "cardsteal solve --csv --file c.csv --output c.csv";

    void SetUp() override {
        Shell::SetUp();
        run("cat >c.csv", sheet);
    }
    void TearDown() override {
        EXPECT_EQ(output_of("find . -name '.cardsteal-*'"), "") << "a draft or a backup is left";
        Shell::TearDown();
    }
};

// Users 2001 and 2002 each have a group of their own, and share the group 3000.
class SavingAmongUsers : public Saving {
protected:
    void SetUp() override {
        Saving::SetUp();
        if (run(as(2001) + "true").status != 0) GTEST_SKIP() << "only root can be a second user";
        run("chmod 777 .; install -D $(command -v cardsteal) bin/cardsteal; chmod 755 bin");
    }

    static std::string as(int user) {
        const std::string id = std::to_string(user);
        return "PATH=$PWD/bin:$PATH setpriv --reuid=" + id + " --regid=" + id + " --groups=3000 ";
    }
    static std::string access_of(const std::string& files) {
        return output_of("stat -c '%u:%g %a' " + files);
    }
};

// strace makes the system's calls fail, as a certain disk would.
class SavingOnAFaultyDisk : public Saving {
protected:
    void SetUp() override {
        Saving::SetUp();
        if (run(with("fsync:error=EIO") + "true").status != 0) {
            GTEST_SKIP() << "strace cannot run here";
        }
    }

    // The check for leaks would need to trace the program too.
    static std::string with(const std::string& fault) {
        return "ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e inject=" + fault + ' ';
    }
};

TEST_F(Saving, OverTheInputWorksAgainAndAgain) {
    run("cat >real.csv; chmod 640 real.csv; ln -s real.csv class.csv", "a,b\n2,1\n1,x\n");
    const std::string save = "cardsteal solve --csv --file class.csv --output class.csv";
    for (const std::string options : {"", " --margin", ""}) {
        const Outcome outcome = run(save + options);
        EXPECT_EQ(outcome.status, 2);  // For the bad row.
        EXPECT_EQ(outcome.out, "");
    }
    EXPECT_EQ(read_file("real.csv"),
              "a,b,winner,winner_2,margin_2,winner_3\n2,1,Taro,Taro,1,Taro\n1,x,,,,\n");
    EXPECT_EQ(output_of("stat -c '%n %a' class.csv real.csv"), "class.csv 777\nreal.csv 640\n");
}

TEST_F(Saving, IsLeftOutByARunThatStopsEarly) {
    const std::string save = "cardsteal solve --csv --margin --file class.csv --output class.csv";
    for (const std::string rest : {"\"1,1\n", "b,a\n", "300,300,300,9000\n"}) {
        const std::string text = (rest.size() > 9 ? "1,1,1,1\n" : "a,b\n2,1\n") + rest;
        run("cat >class.csv", text);
        EXPECT_NE(run("timeout 1 " + save).status, 0);
        EXPECT_EQ(output_of("cat class.csv"), text);
    }
    run("yes 1,2 | head -n 2000 >class.csv; mkfifo pipe");
    EXPECT_THAT(error_of("ulimit -f 9; " + save), HasSubstr("cannot write"));
    EXPECT_THAT(error_of("cardsteal solve --csv --output pipe", "1"),
                HasSubstr("not a regular file"));
    EXPECT_EQ(output_of("ls; wc -c <class.csv"), "c.csv\nclass.csv\npipe\n8000\n");
    EXPECT_THAT(error_of("cardsteal solve --output x", "1"), HasSubstr("requires --csv"));
}

TEST_F(Saving, IsLeftOutIfNoGameWasAnswered) {
    for (const auto& [text, options] : std::vector<std::pair<std::string, std::string>>{
             {"Class 3B, week 2, Mr Sato\nName;Red;Blue\nAnn;2;1\n", " --columns 2-3"},
             {"red\tblue\tScore\n1\t6\t1\t12\n", " --columns 2-3"},
             {"Name,a,b\nAnn,,\nTotal,0,0\n", ""},
             {"a,b\n20000,1\n", " --margin"}}) {
        run("cat >c.csv", text);
        EXPECT_THAT(error_of(mark + options), HasSubstr("no row has a game that can be answered"));
        EXPECT_EQ(read_file("c.csv"), text);
    }
}

TEST_F(Saving, NeverReadsItsOwnOutput) {
    run("echo 1,2 >c.csv");
    for (const std::string input : {"--csv --file c.csv", "--csv <c.csv", "--file c.csv"}) {
        EXPECT_THAT(error_of("cardsteal solve " + input + " >>c.csv"), HasSubstr("--output"));
        EXPECT_EQ(read_file("c.csv"), "1,2\n");
    }
}

TEST_F(Saving, GivesANewFileTheUsualModeAndLeavesAHardLinkItsText) {
    output_of("umask 027; cardsteal solve --csv --file c.csv --output new.csv");
    EXPECT_EQ(output_of("stat -c %a new.csv"), "640\n");
    output_of("ln c.csv twin.csv; " + mark);
    EXPECT_EQ(read_file("c.csv"), marked);
    EXPECT_EQ(read_file("twin.csv"), sheet);
}

// The input is a pipe that nobody opens, so any work would wait for ever.
TEST_F(Saving, IsRefusedBeforeTheWork) {
    run("mkfifo never; mkdir folder; cp c.csv book.xlsx; ln -s book.xlsx link.csv;"
        "ln -s gone.csv dead; ln -s loop loop; chmod 444 c.csv");
    for (const auto& [name, cause] : std::vector<std::pair<std::string, std::string>>{
             {"c.csv", "Permission denied"},
             {"typo/x.csv", "No such file or directory"},
             {"typo/", "No such file or directory"},
             {"c.csv/x.csv", "Not a directory"},
             {"folder/", "Is a directory"},
             {std::string(256, 'x'), "File name too long"},
             {"book.xlsx", "saved as CSV"},
             {"link.csv", "saved as CSV"},
             {"new.XLS", "saved as CSV"},
             {"new.ods", "saved as CSV"},
             {"new.numbers", "saved as CSV"},
             {"dead", "it is a link to \"gone.csv\", which leads to no file. Delete the link"},
             {"loop", "symbolic links"},
             {"/dev/stderr", "standard error"}}) {
        EXPECT_THAT(error_of("timeout 60 cardsteal solve --csv --file never --output " + name),
                    AllOf(HasSubstr("cannot write \"" + name + '"'), HasSubstr(cause)));
    }
    EXPECT_EQ(output_of("ls; cat c.csv book.xlsx"),
              "book.xlsx\nc.csv\ndead\nfolder\nlink.csv\nloop\nnever\n" + sheet + sheet);
}

TEST_F(Saving, LeavesAFileThatChangedMeanwhile) {
    for (const std::string name : {"c.csv", "new.csv"}) {
        const std::string before = read_file(name);
        // The pipe opens only when the work has begun.
        EXPECT_THAT(
            error_of("rm -f slow; mkfifo slow; { echo 4,4 >>" + name +
                     "; echo 2,1; } >slow & cardsteal solve --csv --file slow --output " + name),
            HasSubstr("changed while cardsteal was working"));
        EXPECT_EQ(read_file(name), before + "4,4\n");
    }
}

TEST_F(Saving, UnderANameForStandardOutputWritesThere) {
    run("echo old >log; ln -s /dev/stdout link");
    for (const std::string name : {"/dev/stdout", "/dev/fd/1", "link"}) {
        const std::string command = "cardsteal solve --csv --file c.csv --output " + name;
        EXPECT_EQ(output_of(command + " | cat"), marked);
        output_of(command + " >>log");
    }
    EXPECT_EQ(read_file("log"), "old\n" + marked + marked + marked);
}

TEST_F(Saving, UnderANameForAnotherDescriptorIsRefused) {
    run("echo old >log; ln -s /dev/fd/3 link; ln -s /dev/fd folder");
    for (const std::string name : {"/dev/fd/3", "/proc/self/fd/3", "/proc/$$/fd/3", "link",
                                   "folder/3", "/dev/stdin", "/dev/fd/77", ">(cat)"}) {
        EXPECT_THAT(
            error_of("exec 3>>log <log; cardsteal solve --csv --file c.csv --output " + name),
            HasSubstr("it stands for a file descriptor"))
            << name;
        EXPECT_EQ(read_file("log"), "old\n") << name;
    }
    // A file's own name will do, whoever has it open.
    output_of(
        "mkdir fd; cardsteal solve --csv --output fd/3 <c.csv && cardsteal solve --csv --output "
        "c.csv <c.csv 3<c.csv");
    EXPECT_EQ(output_of("cat fd/3 c.csv"), marked + marked);
}

TEST_F(Saving, OverAFileThatIsMountedByItselfNamesThatCause) {
    const auto with_mounted = [](const std::string& file, const std::string& command) {
        return "unshare -rm sh -c 'mount --bind c.csv " + file + " && " + command + "'";
    };
    if (run(with_mounted("c.csv", "true")).status != 0) {
        GTEST_SKIP() << "nothing can be mounted here";
    }
    const auto cause = HasSubstr("it is mounted by itself, as with Docker's -v");
    EXPECT_THAT(error_of(with_mounted("c.csv", mark)), cause);
    run("cardsteal cases d");
    EXPECT_THAT(error_of(with_mounted("d/20.in", "cardsteal cases d --force")), cause);
    EXPECT_EQ(read_file("c.csv"), sheet);
}

TEST_F(Saving, TakesTheLongestName) {
    const std::string name = std::string(251, 'x') + ".csv";
    output_of("mv c.csv " + name + "; cardsteal solve --csv --file x* --output x*");
    EXPECT_EQ(read_file(name), marked);
}

TEST_F(Saving, LeavesUtf16WithoutItsMark) {
    run("iconv -t UTF-16LE >c.csv; cp c.csv copy", "N1,N2\n1,2\n");
    EXPECT_THAT(error_of(mark), HasSubstr("UTF-16 without a byte-order mark"));
    EXPECT_EQ(read_file("c.csv"), read_file("copy"));
}

TEST_F(Saving, ReplacesNoCaseIfOneIsReadOnly) {
    run("cardsteal cases d; echo mine | tee d/01.in >d/40.in; chmod 444 d/40.in");
    EXPECT_THAT(error_of("cardsteal cases d --force"), HasSubstr("\"d/40.in\": Permission denied"));
    EXPECT_EQ(output_of("cat d/{01,40}.in"), "mine\nmine\n");
}

TEST_F(Saving, KeepsAnAccessListAndAddsNone) {
    run("cardsteal cases d; chmod 600 c.csv d/01.in; chmod 640 d/02.in");
    if (run("setfacl -m u:$(id -u):rw c.csv d/01.in && setfacl -d -m g:$(id -g):rw d").status !=
        0) {
        GTEST_SKIP() << "setfacl is missing, or this disk has no access lists";
    }
    const std::string before = output_of("getfacl c.csv d/*");
    EXPECT_EQ(run(mark + " && cardsteal cases d --force").status, 0);
    EXPECT_EQ(output_of("getfacl c.csv d/*"), before);
}

TEST_F(SavingOnAFaultyDisk, NeedsNoFlushAndRemovesNoListThatIsNotThere) {
    for (const std::string fault :
         {"fsync:error=EINVAL", "fsync:error=EOPNOTSUPP",
          "fremovexattr,fsetxattr,fchown:error=EPERM", "getxattr,fgetxattr:error=ENOSYS",
          "getxattr,fgetxattr:error=EINVAL"}) {
        run("cat >c.csv", sheet);
        output_of(with(fault) + mark);
        EXPECT_EQ(read_file("c.csv"), marked) << fault;
    }
}

// The first call asks for a POSIX list. The next two ask for the size and the bytes of NFSv4's.
TEST_F(SavingOnAFaultyDisk, CopiesAnNfsListOrLeavesTheSheet) {
    const std::string with_list = with("getxattr:retval=8:when=2..3");
    EXPECT_THAT(error_of(with_list + mark), HasSubstr("with its access list: Operation not supp"));
    EXPECT_EQ(read_file("c.csv"), sheet);
    output_of(with_list + "-e inject=fsetxattr:retval=0 -o calls " + mark);
    EXPECT_THAT(read_file("calls"), testing::ContainsRegex("fsetxattr.*system.nfs4_acl.*, 8, 0"));
    EXPECT_EQ(read_file("c.csv"), marked);
}

TEST_F(SavingOnAFaultyDisk, LeavesTheSheetIfItsListCannotBeRead) {
    EXPECT_THAT(error_of(with("getxattr:error=EIO") + mark), HasSubstr("with its access list"));
    EXPECT_EQ(read_file("c.csv"), sheet);
}

TEST_F(SavingOnAFaultyDisk, SaysThatABusyFileMayBeOpenElsewhere) {
    EXPECT_THAT(error_of(with("/^rename:error=EBUSY") + mark), HasSubstr("a program has it open"));
    EXPECT_EQ(read_file("c.csv"), sheet);
}

TEST_F(SavingOnAFaultyDisk, LeavesTheSheetIfTheFlushFails) {
    EXPECT_THAT(error_of(with("fsync:error=EIO") + mark), HasSubstr("Input/output error"));
    EXPECT_EQ(read_file("c.csv"), sheet);
}

// An old file takes two renames, and a new one a single one. Here 02.in and 02.out are new.
TEST_F(SavingOnAFaultyDisk, RestoresTheOldCasesIfALaterOneFails) {
    run("cardsteal cases d; rm d/02.*; for file in d/*; do echo $file >$file; done");
    const std::string state = "ls -Ai d; cat d/*";
    const std::string before = output_of(state);
    for (const std::string rename : {"3", "4", "6", "50", "157"}) {
        EXPECT_THAT(
            error_of(with("/^rename:error=EIO:when=" + rename) + "cardsteal cases d --force"),
            HasSubstr("Input/output error"));
        EXPECT_EQ(output_of(state), before) << rename;
    }
    EXPECT_EQ(
        run(with("/^rename:signal=TERM:when=50") + "cardsteal cases d --force; exit $?").status,
        128 + SIGTERM);
    EXPECT_EQ(output_of(state), before);
}

TEST_F(SavingAmongUsers, KeepsTheGroupAndTheModeAndTheOwnerWhereItMay) {
    run("cardsteal cases d; chmod 777 d; chown 2001:3000 c.csv d/*; chmod 660 c.csv d/*");
    const std::string cases = "cardsteal cases d --force";
    for (const auto& [user, access] : {std::pair{std::string(), "2001:3000 660\n"},
                                       {as(2001), "2001:3000 660\n"},
                                       {as(2002), "2002:3000 660\n"}}) {
        const auto [status, out, err] = run(user + mark + " && " + user + cases);
        EXPECT_EQ(status, 0);
        for (const std::string files : {"\"c.csv\" is", "\"d/01.in\" and 79 other files are"}) {
            EXPECT_EQ(testing::Value(err, HasSubstr(files + " now yours")), user == as(2002))
                << err;
        }
        EXPECT_EQ(access_of("c.csv d/* | uniq"), access);
    }
    EXPECT_THAT(read_file("c.csv"), EndsWith("2,1,Taro,Taro,Taro\n"));
}

TEST_F(SavingAmongUsers, DropsAGroupThatHasNoRightsOfItsOwn) {
    for (const std::string mode : {"600", "644", "666"}) {
        run("cat >c.csv; chown 2001:0 c.csv; chmod " + mode + " c.csv", sheet);
        output_of(as(2001) + mark);
        EXPECT_EQ(read_file("c.csv") + access_of("c.csv"), marked + "2001:2001 " + mode + '\n');
    }
}

TEST_F(SavingAmongUsers, IsRefusedWhereAnAccessListWouldGetAnotherOwnerOrGroup) {
    run("mkfifo -m 666 never");
    for (const auto& [set_up, cause] : std::vector<std::pair<std::string, std::string>>{
             {"chown 2002:3000 c.csv; setfacl --set u::rw,u:2001:rw,g::-,o::- c.csv",
              "lock its owner out"},
             {"chown 2001:0 c.csv; setfacl --set u::rw,u:2002:r,g::-,o::r c.csv",
              "its group has rights"}}) {
        if (run(set_up).status != 0) GTEST_SKIP() << "this disk has no access lists";
        const std::string before = output_of("getfacl c.csv");
        EXPECT_THAT(
            error_of(as(2001) + "timeout 60 cardsteal solve --csv --file never --output c.csv"),
            HasSubstr(cause));
        EXPECT_EQ(output_of("getfacl c.csv"), before);
    }
}

TEST_F(SavingAmongUsers, IsRefusedWhereTheUserMayNotOrTheGroupWouldChange) {
    run("mkfifo -m 666 never");
    for (const auto& [set_up, cause] : std::vector<std::pair<std::string, std::string>>{
             {"chown 2002:3000 c.csv; chmod 644 c.csv", "Permission denied"},
             {"chown 2001:2002 c.csv; chmod 640 c.csv", "its group has rights of its own"},
             {"chmod 604 c.csv", "its group has rights of its own"},
             {"chown 2001:3000 c.csv; chmod 755 .", "into its folder: Permission denied"},
             {"chown 2002:3000 c.csv; chmod 664 c.csv; chmod 1777 .", "Operation not permitted"}}) {
        run(set_up);
        const std::string before = access_of("c.csv");
        EXPECT_THAT(
            error_of(as(2001) + "timeout 60 cardsteal solve --csv --file never --output c.csv"),
            AllOf(HasSubstr("cannot write \"c.csv\""), HasSubstr(cause)));
        EXPECT_EQ(read_file("c.csv") + access_of("c.csv"), sheet + before);
    }
}

}  // namespace
