//! The convolutional network that reads one square. `scripts/train` makes its weights.

use super::patch::{PATCH, Patch};

/// For each layer: scales and biases as `f32`, then `i8` by row, column, input and output.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// Each layer's kernel side, its channels, and whether it halves the side of the image.
const LAYERS: [(usize, usize, bool); 7] = [
    (3, 16, true),
    (3, 32, true),
    (3, 48, false),
    (3, 48, true),
    (3, 64, true),
    (2, 128, false),
    (1, 17, false),
];

/// What the network makes of a square.
#[derive(Clone, Copy)]
pub struct Prediction {
    /// The probabilities of no digit, then of 1 to 9, if the square is upright.
    pub digits: [f32; 10],
    /// The log odds of handwriting against print.
    pub handwritten: f32,
    /// The probabilities that a digit is there, and lies 0 to 3 quarter turns clockwise.
    pub turns: [f32; 4],
}

pub struct Network(Vec<Layer>);

impl Network {
    pub fn load() -> Self {
        let (mut bytes, mut inputs) = (WEIGHTS, 1);
        let mut take = |count| {
            bytes
                .split_off(..count)
                .expect("the weights fit the layers")
        };
        let floats = |bytes: &[u8]| -> Vec<f32> {
            bytes
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(f32::from_le_bytes)
                .collect()
        };
        let layers = LAYERS.map(|(kernel, outputs, halves)| {
            let (scales, biases) = (floats(take(4 * outputs)), floats(take(4 * outputs)));
            let steps = take(kernel * kernel * inputs * outputs).iter();
            let weight = |(step, scale): (&u8, &f32)| f32::from(step.cast_signed()) * scale;
            let weights = steps.zip(scales.iter().cycle()).map(weight).collect();
            inputs = outputs;
            Layer {
                kernel,
                halves,
                weights,
                biases,
            }
        });
        Self(layers.into())
    }

    pub fn predict(&self, patch: &Patch) -> Prediction {
        let mut image = Features {
            side: PATCH,
            channels: 1,
            values: patch.normalised(),
        };
        for (index, layer) in self.0.iter().enumerate() {
            if index > 0 {
                image
                    .values
                    .iter_mut()
                    .for_each(|value| *value = value.max(0.0));
            }
            image = layer.convolve(&image);
            if layer.halves {
                image = image.halved();
            }
        }
        let handwritten = image.values[11] - image.values[10];
        let [turns @ .., _] = softmax::<5>(&image.values[12..]);
        Prediction {
            digits: softmax(&image.values),
            handwritten,
            turns,
        }
    }
}

/// A square image, with the channels of each pixel side by side.
struct Features {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

impl Features {
    fn pixel(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.side + x) * self.channels..][..self.channels]
    }

    /// Keeps the highest of each four pixels.
    fn halved(&self) -> Self {
        let (side, channels) = (self.side / 2, self.channels);
        let mut values = vec![f32::MIN; side * side * channels];
        for (index, highest) in values.chunks_exact_mut(channels).enumerate() {
            let (x, y) = (index % side * 2, index / side * 2);
            for (x, y) in [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)] {
                for (highest, &value) in highest.iter_mut().zip(self.pixel(x, y)) {
                    *highest = if value > *highest { value } else { *highest };
                }
            }
        }
        Self {
            side,
            channels,
            values,
        }
    }
}

struct Layer {
    kernel: usize,
    halves: bool,
    weights: Vec<f32>,
    biases: Vec<f32>,
}

impl Layer {
    fn convolve(&self, input: &Features) -> Features {
        let (channels, padding) = (self.biases.len(), (self.kernel - 1) / 2);
        let side = input.side + 2 * padding + 1 - self.kernel;
        let mut values = self.biases.repeat(side * side);
        for (tap, weights) in self
            .weights
            .chunks_exact(input.channels * channels)
            .enumerate()
        {
            let source = |at: usize| at.checked_sub(padding).filter(|&at| at < input.side);
            for (index, sums) in values.chunks_exact_mut(channels).enumerate() {
                let x = source(index % side + tap % self.kernel);
                let y = source(index / side + tap / self.kernel);
                if let (Some(x), Some(y)) = (x, y) {
                    add_product(sums, input.pixel(x, y), weights);
                }
            }
        }
        Features {
            side,
            channels,
            values,
        }
    }
}

/// Adds the product of `vector` and `matrix` to `sums`. About half of a vector is zero.
fn add_product(sums: &mut [f32], vector: &[f32], matrix: &[f32]) {
    for (&factor, row) in vector.iter().zip(matrix.chunks_exact(sums.len())) {
        if factor != 0.0 {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += factor * weight;
            }
        }
    }
}

/// The first `N` of `scores`, as probabilities.
fn softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|index| (scores[index] - highest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
