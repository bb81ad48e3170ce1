-- Random numbers and the clock. While a mod loads, each generator gives the very numbers that it gives in Luanti.
-- While its bonus runs, a draw is taken from a tape instead, so that every outcome can be tried.
local use = ...
local host, doubts, unknown, globals = use("host"), use("doubts"), use("unknown"), use("globals")
local parent = use("parent")
local chance = {}

-- A fraction is drawn from this many steps, which all of 1 to 16 and 10,000 divide.
chance.FRACTION_STEPS = 720720000
chance.MOST_DRAWS = 32

-- The call of the bonus that is under way: {tape, ranges, drawn_by, read_clock}. See bonus.lua.
chance.call = nil

-- Gives a whole number from 0 to range - 1.
local function draw(range, name)
	local call = chance.call
	local position = #call.ranges + 1
	call.ranges[position], call.drawn_by = range, name
	if position > chance.MOST_DRAWS then parent.finish({problem = "draws", drawn_by = name}) end
	return call.tape[position] or 0
end

-- A generator that the bonus itself has given a fixed seed gives the same numbers every time. This gives the call in
-- which that is so, if one is under way.
local function fixing_call()
	local call = chance.call
	return call and not call.read_clock and call or nil
end

local function is_drawn(fixed_in) return chance.call and chance.call ~= fixed_in end

-- math.random

local is_seeded, random_fixed_in = false, nil

function globals.math.randomseed(seed)
	math.randomseed(seed)
	is_seeded, random_fixed_in = true, fixing_call()
end

local function number_argument(value, position)
	return tonumber(value)
		or error(string.format("bad argument #%d to 'random' (number expected, got %s)", position, type(value)), 3)
end

local function fraction() return (draw(chance.FRACTION_STEPS, "math.random") + 0.5) / chance.FRACTION_STEPS end

function globals.math.random(...)
	local count, low, high = select("#", ...), ...
	if count > 0 then low = number_argument(low, 1) end
	if count > 1 then high = number_argument(high, 2) else low, high = 1, low end
	if not is_drawn(random_fixed_in) then
		if not is_seeded then
			math.randomseed((doubts.raise("chance", "math.random", 8)))
			is_seeded = true
		end
		return math.random(...)
	end
	if count == 0 then return fraction() end
	local width = high - low + 1
	if width >= 1 and width % 1 == 0 then return low + draw(width, "math.random") end
	return low + math.floor(fraction() * width)
end

-- PcgRandom and PseudoRandom

local function whole(value, fallback)
	if not tonumber(value) then return fallback end
	return bit.tobit((math.modf(tonumber(value))))
end

function globals.PcgRandom(seed, stream)
	local state, fixed_in = host.pcg_seed(seed, stream), fixing_call()
	local generator = {}

	function generator.next(_, low, high)
		low, high = whole(low, -2 ^ 31), whole(high, 2 ^ 31 - 1)
		if high < low then error("PcgRandom:next: the maximum is below the minimum", 2) end
		local width, number = high - low + 1, nil
		if is_drawn(fixed_in) then return low + draw(width, "PcgRandom:next") end
		repeat state, number = host.pcg_next(state) until number >= 2 ^ 32 % width
		return low + number % width
	end

	function generator.rand_normal_dist(_, low, high, trials)
		local sum = 0
		trials = whole(trials, 6)
		for _ = 1, trials do sum = sum + generator:next(low, high) end
		-- Luanti does this sum in 32 bits, and divides in single precision.
		if math.abs(sum) >= 2 ^ 20 then return unknown.value("PcgRandom:rand_normal_dist()") end
		return (math.modf(sum / trials + (sum < 0 and -0.5 or 0.5)))
	end

	return unknown.complete("PcgRandom()", generator)
end

function globals.PseudoRandom(seed)
	local state, fixed_in = whole(seed) or error("PseudoRandom needs a number", 2), fixing_call()
	local function step()
		-- The factor is 1103515245, in two halves so that no product passes 53 bits.
		state = bit.tobit(bit.lshift(state * 16838, 16) + state * 20077 + 12345)
		return math.modf(state / 65536) % 32768
	end
	return unknown.complete("PseudoRandom()", {next = function(_, low, high)
		low, high = whole(low, 0), whole(high, 32767)
		if high < low or high - low > 6553 and high - low ~= 32767 then
			error("PseudoRandom:next: the range is empty or too wide", 2)
		end
		return low + (is_drawn(fixed_in) and draw(32768, "PseudoRandom:next") or step()) % (high - low + 1)
	end})
end

-- The clock

-- Noon on Wednesday, 6 March 2024. The other times fall in every month and on every day of the week.
local USUAL_TIME, OTHER_TIMES, TIME_STEP = 1709726400, 12, 2596141
local readings = 0

local function now(name)
	if chance.call then chance.call.read_clock = true end
	return USUAL_TIME + TIME_STEP * doubts.raise("clock", name, OTHER_TIMES)
end

-- Moves on at each reading, so that a wait for it ends.
local function milliseconds(name)
	readings = readings + 1
	return now(name) % 99991 + readings
end

function globals.os.time(date) return date == nil and now("os.time") or os.time(date) end
function globals.os.date(form, time) return os.date(form or "%c", time or now("os.date")) end
function globals.os.clock() return milliseconds("os.clock") / 1000 end
function chance.get_us_time() return milliseconds("core.get_us_time") * 1003 end

return chance
