input_validator_args: ["1"]
