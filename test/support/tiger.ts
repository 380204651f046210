/**
 * Tiger's optimal value from an even belief, by hand: listen until one side leads by two, then open the other door.
 * With V₀, V₁, V₂ the values at those leads, and `again` the chance that a second hearing agrees with the first,
 * V₀ = −1 + γ V₁, V₁ = −1 + γ (again · V₂ + (1 − again) V₀) and V₂ = opening + γ V₀.
 */
export function tigerOptimum(discount) {
  const again = 0.85 ** 2 + 0.15 ** 2;
  const opening = (10 * 0.85 ** 2 - 100 * 0.15 ** 2) / again;
  return (-1 - discount + discount ** 2 * again * opening) / (1 - discount ** 2 * (1 - again + again * discount));
}
