// Times gnark-crypto's batch test of BLS12-381 G1 on one thread, beside its exact test.
package main

import (
	"fmt"
	"math/big"
	"runtime"
	"time"

	bls "github.com/consensys/gnark-crypto/ecc/bls12-381"
)

const points, sample, turns = 1 << 16, 1 << 10, 5

// Microseconds a point.
func timed(count int, accepts func() bool) float64 {
	start := time.Now()
	if !accepts() {
		panic("members were refused")
	}
	return time.Since(start).Seconds() * 1e6 / float64(count)
}

func main() {
	runtime.GOMAXPROCS(1)
	var step bls.G1Jac
	step.ScalarMultiplicationBase(new(big.Int).Lsh(big.NewInt(3), 200))
	walk := []bls.G1Jac{step}
	for next := step; len(walk) < points; {
		walk = append(walk, *next.AddAssign(&step))
	}
	members := bls.BatchJacobianToAffineG1(walk)

	oneByOne := func() bool {
		all := true
		for i := range sample {
			all = members[i].IsInSubGroup() && all
		}
		return all
	}
	exact, batch := 1e9, 1e9
	for range turns {
		exact = min(exact, timed(sample, oneByOne))
		batch = min(batch, timed(points, func() bool { return bls.IsInSubGroupBatchG1(members) }))
	}
	fmt.Printf("2^16 points: %.3g µs each one by one, %.3g µs in a batch\n", exact, batch)
}
