//! Links, pipes and devices, where a plain file is usual.

#![cfg(target_os = "linux")]

use std::{
    fs::{self, Permissions},
    io::{Read, Write},
    os::unix::fs::{FileTypeExt, PermissionsExt, symlink},
    process::{Child, Stdio},
    thread,
};

use nix::{
    sys::signal::{self, Signal},
    unistd::Pid,
};

use crate::rig::*;

fn small_module() -> Home {
    Home::with_module(&drawn("", &["\n#####\n#@..#\n#####"]))
}

fn is_pipe(home: &Home, name: &str) -> bool {
    fs::symlink_metadata(home.path(name)).unwrap().file_type().is_fifo()
}

#[track_caller]
fn wait_until(child: &mut Child, what: &str, mut holds: impl FnMut(&mut Child) -> bool) {
    if !comes_true(|| holds(child)) {
        child.kill().unwrap();
        panic!("waited in vain for {what}");
    }
}

fn spawn(home: &Home, arguments: &str) -> Child {
    home.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[track_caller]
fn end_of(mut child: Child) -> Ran {
    wait_until(&mut child, "the end", |child| child.try_wait().unwrap().is_some());
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_pipe_in_place_of_a_stored_file_is_named_and_left_and_hangs_nothing() {
    for (file, program, keys) in [
        ("settings.toml", "/t", "5"),
        ("mrbs1/lock", "/t", "5"),
        ("mrbs1/current.sav", "/t", "5"),
        ("mrbs1/scores.dat", "scores", "5"),
        ("maze/history.dat", "maze", "5"),
        ("INVMAZE.SCR", "maze", "c"),
        ("INVMAZE.INI", "maze", "o"),
        ("INVMAZE.INI", "maze", "p s"),
        ("INVMAZE.BAK", "maze", "p s s"),
        ("numbers/record.dat", "numbers", "5"),
    ] {
        let (home, file) = (Home::new(), format!("data/{file}"));
        home.make_pipe(&file);
        home.write("script.txt", format!("key {keys}\nscreen"));
        let ran = end_of(spawn(&home, &format!("{program} --script script.txt")));
        let said = ran.out + &ran.err;
        assert!(said.contains("pipe") && is_pipe(&home, &file), "{file}: {said}");
    }
}

#[test]
fn a_new_dungeon_that_a_pipe_keeps_out_replaces_nothing() {
    let (home, file) = (Home::new(), "data/mrbs1/current.sav");
    home.make_pipe(file);
    end_of(spawn(&home, "setup --yes")).failed(1, "pipe");
    assert!(is_pipe(&home, file) && !home.path("data/mrbs1/replaced-1").exists());
}

#[test]
fn a_game_that_ends_with_a_pipe_for_its_score_table_does_not_hang() {
    let home = Home::with_module(&drawn("hp = 1", &["\n####\n#@O#\n####"]));
    home.make_pipe("data/module-test/scores.dat");
    home.write("script.txt", "key 5\nstate\n".repeat(20));
    let ran = end_of(spawn(&home, "/t --seed 1 --script script.txt"));
    assert!(
        ran.out.contains("dead") && is_pipe(&home, "data/module-test/scores.dat"),
        "{}",
        ran.err
    );
}

#[test]
fn a_link_stays_a_link_and_its_file_keeps_its_permissions() {
    let home = Home::new();
    home.write("mine.toml", "speed = '8mhz'");
    fs::set_permissions(home.path("mine.toml"), Permissions::from_mode(0o640)).unwrap();
    fs::create_dir_all(home.path("data/mrbs1")).unwrap();
    symlink("../mine.toml", home.path("data/settings.toml")).unwrap();
    symlink("../../mine.sav", home.path("data/mrbs1/current.sav")).unwrap();
    home.state_after("/t", "key f2 right esc 5");
    assert_eq!(home.state_after("/t", "key 5")["turn"], 2);
    assert!(home.read("mine.toml").contains("12mhz") && home.path("mine.sav").is_file());
    assert_eq!(fs::metadata(home.path("mine.toml")).unwrap().permissions().mode() & 0o777, 0o640);
    let links = ["settings.toml", "mrbs1/current.sav", "mrbs1/current.sav.previous"];
    assert_eq!(links.map(|name| home.path("data").join(name).is_symlink()), [true, true, false]);
}

#[test]
fn settings_linked_to_the_null_device_are_blank_and_a_circle_of_links_is_an_error() {
    let home = small_module();
    fs::create_dir(home.path("data")).unwrap();
    symlink("/dev/null", home.path("data/settings.toml")).unwrap();
    assert_eq!(home.state_after("testcard", "")["program"], "testcard");
    symlink("circle", home.path("circle")).unwrap();
    home.run("mc build module -o circle").failed(1, "in a circle");
}

#[test]
fn output_goes_straight_through_a_pipe() {
    for (arguments, script, beginning) in [
        ("mc build module -o pipe", "", "MORABIS"),
        ("bot --seeds 1 --emit-script pipe", "", "# In a new"),
        ("testcard --script script.txt --wav pipe", "wait 2000", "RIFF"),
        ("testcard --script script.txt", "shot pipe", "\u{fffd}PNG"),
    ] {
        let home = small_module();
        home.make_pipe("pipe");
        home.write("script.txt", script);
        let pipe = home.path("pipe");
        let reader = thread::spawn(|| fs::read(pipe).unwrap());
        home.run(arguments).succeeded();
        assert!(is_pipe(&home, "pipe"), "{arguments}");
        assert!(String::from_utf8_lossy(&reader.join().unwrap()).starts_with(beginning));
    }
}

#[test]
fn a_module_built_to_standard_output_is_whole() {
    let home = small_module();
    symlink("/proc/self/fd/1", home.path("stdout")).unwrap();
    home.run("mc build module -o plain.mrb").succeeded();
    let file = fs::File::create(home.path("sent.mrb")).unwrap();
    assert!(
        home.command("mc build module -o stdout").stdout(file).output().unwrap().status.success()
    );
    let [plain, sent] = ["plain.mrb", "sent.mrb"].map(|name| fs::read(home.path(name)).unwrap());
    assert!(plain == sent && home.path("stdout").is_symlink());
}

#[test]
fn a_compiled_module_may_come_down_a_pipe() {
    let home = small_module();
    home.run("mc build module -o plain.mrb").succeeded();
    let mut command = home.command("--module /dev/stdin dump");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&fs::read(home.path("plain.mrb")).unwrap()).unwrap();
    assert!(end_of(child).succeeded().contains("test"));
}

#[test]
fn a_reader_that_has_had_enough_ends_a_script_without_failure_or_loss() {
    let home = Home::new();
    home.write("script.txt", format!("key 5\n{}key 5", "screen\n".repeat(2000)));
    let mut child = spawn(&home, "/t --script script.txt");
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let ran = end_of(child);
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    assert_eq!(home.state_after("/t", "")["turn"], 1);
}

#[test]
fn a_signal_ends_a_script_that_is_blocked_on_a_pipe() {
    let is_blocked = |child: &mut Child| {
        let threads = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().flatten();
        let read = |thread: fs::DirEntry| fs::read_to_string(thread.path().join("status")).ok();
        let statuses = Vec::from_iter(threads.filter_map(read));
        let catches_sigterm = |status: &String| {
            let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
            u64::from_str_radix(mask.trim(), 16).unwrap() >> (Signal::SIGTERM as u32 - 1) & 1 == 1
        };
        statuses.iter().all(|status| catches_sigterm(status) && status.contains("(sleeping)"))
    };
    for (arguments, script) in [
        ("--script script.txt", "screen\n".repeat(2000)),
        ("--script script.txt", "shot pipe".to_owned()),
        ("--script script.txt --wav pipe", String::new()),
        ("--script pipe", String::new()),
    ] {
        let home = Home::new();
        home.make_pipe("pipe");
        home.write("script.txt", script);
        let mut child = spawn(&home, &format!("testcard {arguments}"));
        wait_until(&mut child, "it to block", is_blocked);
        signal::kill(Pid::from_raw(child.id() as i32), Signal::SIGTERM).unwrap();
        wait_until(&mut child, "the end", |child| child.try_wait().unwrap().is_some());
        assert!(child.wait().unwrap().success(), "{arguments}");
    }
}
