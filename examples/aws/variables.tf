variable "region" {
  type    = string
  default = "us-east-1"
}

variable "team" {
  description = "The value of the Team tag on every resource."
  type        = string
  default     = "platform"
}

variable "subnets" {
  description = "Each subnet's number, which picks its address range and its availability zone."
  type        = map(number)
  default     = { app = 0, data = 1, batch = 2 }
}
