-- Finds what a machine's initiate_bonus pays, by calling it with every outcome of its random draws.
-- Where that cannot be done it gives {problem, drawn_by}; bonus_probe.cpp has the words for each problem.
local use = ...
local parent, chance, unknown = use("parent"), use("chance"), use("unknown")

-- `paid_unknown` is the name of an unknown that the bonus has returned.
local bonus = {}

-- A single draw with more values than MOST_OUTCOMES is tried at SAMPLES of them.
local MOST_OUTCOMES, SAMPLES, MOST_PRIZES, LARGEST = 32768, 2000, 1000, 1e9

local def, landed, spin, wins
-- A spread of the calls made since the reels were landed, and how many those were.
local remembered, calls_made

local function give_up(problem, call) parent.finish({problem = problem, drawn_by = call and call.drawn_by}) end

local function show(stops, first)
	spin = {{}, {}, {}}
	wins = {total = 0, line_wins_total = 0, scatter = {count = 0, pos = {}}, bonus = {value = -1, count = 0, pos = {}}}
	for row = 1, 3 do
		for reel = 1, def.constants.numreels do
			local position = stops[first + reel - 1] + row - 2
			local symbol = def.symbols[position]
			spin[row][reel] = {position, symbol}
			if symbol == "scatter" or symbol == "bonus" then
				local found = wins[symbol]
				found.count = found.count + 1
				found.pos[found.count] = {reel, row}
			end
		end
	end
end

function bonus.land(definition, stops)
	if def ~= definition then
		def = definition
		local count = #def.symbols
		def.constants = unknown.complete("def.constants", {
			numreels = #stops, numsymbols = count, basename = "minislots_" .. def.name .. "_",
		})
		def.symbols[0], def.symbols[count + 1] = def.symbols[count], def.symbols[1]
	end
	remembered, calls_made, landed = {}, 0, stops
	show(stops, 1)
end

-- The tape has the value of each draw, from 0. The call notes in `ranges` how many values each could have taken.
local function begin_call(tape)
	chance.call = {tape = tape, ranges = {}}
	return chance.call
end

local function pay_for(bet, tape)
	local call = begin_call(tape)
	local result = def.initiate_bonus(spin, def, bet, wins)
	if #call.ranges > chance.MOST_DRAWS then give_up("draws", call) end
	bonus.paid_unknown = unknown.name_of(result)
	call.bet, call.pay = bet, tonumber(result)
	if not (call.pay and call.pay >= 0 and call.pay <= LARGEST) then give_up("number") end
	return call.pay, call
end

local function try(bet, tape)
	local pay, call = pay_for(bet, tape)
	calls_made = calls_made + 1
	if calls_made <= 100 or calls_made % 97 == 0 then remembered[#remembered + 1] = call end
	return pay, call
end

local function new_tally()
	local weights, prizes = {}, 0
	return weights, function(pay, weight)
		if not weights[pay] then prizes = prizes + 1 end
		if prizes > MOST_PRIZES then give_up("prizes") end
		weights[pay] = (weights[pay] or 0) + weight
	end
end

local function common_divisor(a, b) return b == 0 and a or common_divisor(b, a % b) end

-- The tape that follows, counting as an odometer does; nil after the last.
local function next_tape(call)
	for position = #call.ranges, 1, -1 do
		local value = (call.tape[position] or 0) + 1
		if value < call.ranges[position] then
			local tape = {}
			for earlier = 1, position - 1 do tape[earlier] = call.tape[earlier] or 0 end
			tape[position] = value
			return tape
		end
	end
end

local function weigh_every_outcome(bet)
	local pays, odds, total, tape = {}, {}, 1, {}
	while tape do
		local pay, call = try(bet, tape)
		local one_in = 1
		for _, range in ipairs(call.ranges) do one_in = one_in * range end
		if #pays == MOST_OUTCOMES or one_in > LARGEST then give_up("draws", call) end
		total = total / common_divisor(total, one_in) * one_in
		if total > LARGEST then give_up("draws", call) end
		pays[#pays + 1], odds[#odds + 1], tape = pay, one_in, next_tape(call)
	end
	local weights, add = new_tally()
	for index, pay in ipairs(pays) do add(pay, total / odds[index]) end
	return weights
end

local function sample_place(range, sample) return math.floor((range - 1) * sample / SAMPLES) end

-- For a remainder of the draw, whose pays repeat. Gives nothing if they do not.
local function weigh_cycle(pay_at, range)
	local pays, varies = {}, false
	for value = 0, 2047 do
		pays[value] = pay_at(value)
		varies = varies or pays[value] ~= pays[0]
	end
	local function repeats_every(period)
		for value = period, #pays do
			if pays[value] ~= pays[value - period] then return false end
		end
		for sample = 1, SAMPLES do
			local value = sample_place(range, sample)
			if pay_at(value) ~= pays[value % period] then return false end
		end
		return true
	end
	for period = 2, varies and 1024 or 0 do
		if repeats_every(period) then
			-- Weights have a limit, so past it the last, unfinished round is left out.
			local rounds, rest = math.floor(range / period), range % period
			local weights, add = new_tally()
			for value = 0, period - 1 do
				add(pays[value], range > LARGEST and 1 or value < rest and rounds + 1 or rounds)
			end
			return weights, range > LARGEST and rest > 0
		end
	end
end

-- For a draw that is compared with thresholds: values between two that pay alike are taken to pay the same.
local function weigh_steps(pay_at, range)
	local weights, add = new_tally()
	local function tally(low, low_pay, high, high_pay)
		if low_pay == high_pay or high - low == 1 then return add(high_pay, high - low) end
		local middle = math.floor((low + high) / 2)
		local middle_pay = pay_at(middle)
		tally(low, low_pay, middle, middle_pay)
		tally(middle, middle_pay, high, high_pay)
	end
	local low, low_pay = 0, pay_at(0)
	add(low_pay, 1)
	for sample = 1, SAMPLES do
		local high = sample_place(range, sample)
		local high_pay = pay_at(high)
		tally(low, low_pay, high, high_pay)
		low, low_pay = high, high_pay
	end
	local common = 0
	for _, weight in pairs(weights) do common = common_divisor(weight, common) end
	local scale = range / common > LARGEST and LARGEST / range or 1 / common
	for pay, weight in pairs(weights) do weights[pay] = math.max(1, math.floor(weight * scale + 0.5)) end
	-- Thresholds that fall on round fractions leave a large common factor; others were rounded to a step.
	return weights, range ~= chance.FRACTION_STEPS or common < 100
end

local function weigh_wide_draw(bet, range)
	if range > 2 ^ 40 then give_up("draws", chance.call) end
	local function pay_at(value)
		local pay, call = try(bet, {value})
		if #call.ranges > 1 then give_up("draws", call) end
		return pay
	end
	if range ~= chance.FRACTION_STEPS then
		local weights, is_inexact = weigh_cycle(pay_at, range)
		if weights then return weights, is_inexact end
	end
	return weigh_steps(pay_at, range)
end

-- Gives {prizes = {{pay, weight}...}, is_inexact}.
function bonus.sweep(bet)
	show(landed, 1)
	local _, call = pay_for(bet, {})
	local weights, is_inexact
	if (call.ranges[1] or 1) > MOST_OUTCOMES then
		weights, is_inexact = weigh_wide_draw(bet, call.ranges[1])
	else
		weights = weigh_every_outcome(bet)
	end
	local prizes = {}
	for pay, weight in pairs(weights) do prizes[#prizes + 1] = {pay = pay, weight = weight} end
	return {prizes = prizes, is_inexact = is_inexact}
end

-- Repeats earlier calls on other windows, which must pay the same. Gives {needs_fork}: whether the bonus needs the
-- bet or the wins, which only a fork of the engine passes.
function bonus.compare(stops)
	local needs_fork, turn = false, 0
	for first = 1, #stops, def.constants.numreels do
		turn = turn + 1
		local call = remembered[turn * 7919 % #remembered + 1]
		show(stops, first)
		if pay_for(call.bet, call.tape) ~= call.pay then give_up("window") end
		if not needs_fork then
			begin_call(call.tape)
			local ok, pay = pcall(def.initiate_bonus, spin, def)
			needs_fork = not ok or tonumber(pay) ~= call.pay
		end
		wins[1] = {payline = 1, value = turn, symbols = {}}
		wins.line_wins_total, wins.total = turn, turn * call.bet
		if pay_for(call.bet, call.tape) ~= call.pay then give_up("wins") end
	end
	return {needs_fork = needs_fork}
end

return bonus
