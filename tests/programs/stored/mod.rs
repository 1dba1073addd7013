//! What a release has stored opens in every later one. See docs/files.md.

mod first_release;
mod second_release;

use std::fs;

use crate::rig::*;

/// With a copy of a data folder that a release left behind.
pub fn home_of_release(name: &str) -> Home {
    let (home, folder) = (Home::new(), in_project("tests/fixtures/stored").join(name));
    for file in files_in(&folder) {
        let name = file.strip_prefix(&folder).unwrap().display();
        home.write(&format!("data/{name}"), fs::read(&file).unwrap());
    }
    home
}

#[test]
fn every_stored_format_has_its_shape_guarded() {
    let mut formats = 0;
    for file in files_in(&in_project("src")) {
        let source = fs::read_to_string(&file).unwrap();
        for rest in source.split("\nimpl Stored for ").skip(1) {
            let guard = format!("shape::assert_unchanged::<{}>()", rest.split(' ').next().unwrap());
            assert!(source.contains(&guard), "{} needs a test of {guard}", file.display());
            formats += 1;
        }
    }
    assert!(formats > 0);
}
