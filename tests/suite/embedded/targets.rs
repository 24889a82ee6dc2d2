//! Targets whose byte order, pointer width or object format is unusual.

use std::process::Command;

use crate::scratch::{self, Package, succeed, text};

const APPLE: &str = "aarch64-apple-darwin";

#[test]
#[ignore = "needs armebv7r-none-eabi and msp430-none-elf"]
fn byte_order_and_pointer_width_do_not_matter() {
    let library = "#![no_std]
        #[hoptable::grid(size = (3, 1), moves = [orthogonal: 0x0102])] struct Wide;
        #[hoptable::grid(size = (3, 1), moves = [orthogonal: 0x01020304])] struct Wider;
        const _: () = assert!(Wide::ALL[0].distance_to(Wide::ALL[2]) == 0x0204 && Wide::DISTANCES[0][1][0] == 2);
        const _: () = assert!(Wider::ALL[2].distance_to(Wider::ALL[0]) == 0x02040608);
        // Its last cells are numbered past 65,535.
        #[hoptable::grid(size = (300, 1), moves = [orthogonal], cost = |_, to| to.x / 299, compact)] struct Long;
        const _: () = {
            let [first, .., third, second, last] = *Long::ALL;
            assert!(second.distance_to(last) == 1 && last.distance_to(second) == 0 && third.distance_to(first) == 0);
            assert!(second.step_to(last).unwrap().x() == 299 && second.step_to(first).unwrap().x() == 297);
        };
        // In the plane, a place wraps its position.
        #[hoptable::grid(size = (120, 100), moves = [orthogonal], goals = { End: (119, 99) }, compact, neighbors)] struct Field;
        const _: () = {
            let near = Field::at(117, 99).unwrap();
            assert!(near.distance_to(FieldGoal::End) == 2 && near.step_to(FieldGoal::End).unwrap().x() == 118);
            assert!(near.after((0, -1)).unwrap().y() == 98 && near.after((0, 1)).is_none());
            assert!(near.index() == 11997 && Field::from_index(11997).unwrap().x() == 117);
        };
        // Past 8,192 places, a place wraps a bare integer. A step is what to add to it.
        #[hoptable::grid(size = (120, 100), moves = [orthogonal], goals = { Top: (119, 0) })] struct Plain;
        const _: () = assert!(Plain::at(119, 99).unwrap().step_to(PlainGoal::Top).unwrap().y() == 98);
        // Its positions pass 65,535, though its indexes do not.
        #[hoptable::grid(map_file = \"yard.txt\", moves = [orthogonal], turn = 3, goals = { End: (259, 139) }, compact)] struct Cart;
        const _: () = {
            let cart = Cart::at(257, 139).unwrap().facing((0, 1)).unwrap();
            assert!(cart.distance_to(CartGoal::End) == 5 && cart.step_to(CartGoal::End).unwrap().heading().0 == 1);
            assert!(cart.index() == Cart::COUNT - 11 && Cart::from_index(Cart::COUNT - 11).unwrap().x() == 257);
        };";
    let package = Package::new("portable");
    let rows = |tile: &str, count| (tile.repeat(260) + "\n").repeat(count);
    package.write("yard.txt", rows("#", 136) + &rows(".", 4));
    for target in ["armebv7r-none-eabi", "msp430-none-elf"] {
        package.write("src/lib.rs", library).succeed(&format!("check --target {target}"));
    }
    let too_large =
        "#![no_std] #[hoptable::grid(size = (20, 15), moves = [king])] pub struct Large;";
    let errors = text(
        &package.write("src/lib.rs", too_large).output("check --target msp430-none-elf").stderr,
    );
    assert!(errors.contains("does not fit this target's address space"), "{errors}");
    assert!(errors.contains("due to 1 previous error"), "{errors}");
}

fn with_section(name: &str) -> String {
    format!(
        "#![no_std]
         #[hoptable::grid(size = (5, 5), moves = [knight], section = {name:?})] pub struct Board;
         #[derive(Clone, Copy, hoptable::Graph)] #[graph(via = u8, section = {name:?})]
         pub enum Lamp {{
             #[edge(to = On, via = 1)] #[edge(to = Dim, via = 2)] Off,
             #[edge(to = Off, via = 0)] #[edge(to = Dim, via = 2)] On,
             #[edge(to = Off, via = 0)] Dim,
         }}"
    )
}

#[test]
#[ignore = "needs aarch64-apple-darwin and llvm-objdump"]
fn a_section_gets_a_segment_on_apple_targets() {
    let package = Package::new("mach_o");
    let object = package.path.join("tables.o");
    for (given, expected) in [
        (".tables", "__DATA,.tables"),
        ("__TEXT,__tables", "__TEXT,__tables"),
        ("sixteen_bytes_ok", "__DATA,sixteen_bytes_ok"),
    ] {
        package.write("src/lib.rs", with_section(given));
        let mut build =
            scratch::cargo(&package.path, &format!("rustc --target {APPLE} -- -Ccodegen-units=1"));
        succeed(build.arg(format!("--emit=obj={}", object.display())));
        let symbols = succeed(Command::new("llvm-objdump").arg("--syms").arg(&object));
        for (table, count) in
            [("9DISTANCES", 2), ("5STEPS", 1), ("PLACES", 2), ("7TARGETS", 1), ("3VIA", 1)]
        {
            let found: Vec<_> = symbols.lines().filter(|line| line.contains(table)).collect();
            let is_moved = |symbol: &&&str| symbol.split(' ').any(|word| word == expected);
            assert_eq!(found.iter().filter(is_moved).count(), count, "{given}: {table}\n{symbols}");
        }
    }
}

#[test]
#[ignore = "needs aarch64-apple-darwin and thumbv6m-none-eabi"]
fn a_long_section_name_is_refused_on_apple_targets_only() {
    let package = Package::new("long_section");
    for name in ["seventeen_bytes_x", "__DATA,seventeen_bytes_x", "SEVENTEEN_BYTES_X,__tables"] {
        package.write("src/lib.rs", with_section(name));
        let errors = text(&package.output(&format!("build --target {APPLE}")).stderr);
        let reason = format!("{name:?} is too long for an Apple target, where the limit is 16");
        assert!(errors.contains(&reason), "{errors}");
        // One for each of the two tables.
        assert!(errors.contains("due to 2 previous errors"), "{errors}");
        package.succeed(&format!("build --target {}", super::THUMB));
    }
}

#[test]
#[ignore = "needs wasm32-unknown-unknown"]
fn a_wasm_module_holds_a_table_with_a_section_once() {
    const WASM: &str = "wasm32-unknown-unknown";
    let library = r#"#![no_std]
        #[panic_handler] fn panic(_: &core::panic::PanicInfo<'_>) -> ! { loop {} }
        #[hoptable::grid(size = (8, 8), moves = [knight], section = ".tables")] pub struct Board;
        #[unsafe(no_mangle)] fn distance(from: Board, goal: Board) -> u32 { from.distance_to(goal) }"#;
    let package = Package::new("web");
    package.write("src/lib.rs", library);
    package.succeed(&format!("rustc --release --target {WASM} --crate-type cdylib"));
    let module = std::fs::read(scratch::target().join(WASM).join("release/web.wasm")).unwrap();
    assert_eq!(scratch::copies(&module, hoptable::Knight::DISTANCES), 1);
}
