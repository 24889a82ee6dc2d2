fn main() {
    let (places, goals) = counts();
    let mut sum = 0_u32;
    for sample in 0..10_000 {
        let (distance, step) = look_up(sample * 7919 % places, sample / 7 * 104_729 % goals);
        sum = sum.wrapping_mul(31).wrapping_add(distance);
        // Contenders break ties differently, so routes are linked but not compared.
        std::hint::black_box(step);
    }
    println!("{sum} {}", other_code());
}
