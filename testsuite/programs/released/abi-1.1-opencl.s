	.file	"kernels.c"
	.text
	.globl	transpose
	.type	transpose, @function
transpose:
	pushq	%rbp
	pushq	%rbx
	subq	$8, %rsp
	movq	%rdi, %rbx
	movq	%rsi, %rbp
	call	transpose.polyopt.0
	testb	%al, %al
	jne	.L1
	movq	%rbp, %rsi
	movq	%rbx, %rdi
	call	transpose.polyopt.1
	testb	%al, %al
	jne	.L1
	movq	%rbx, %rdi
	leaq	4000000(%rbp), %rsi
	leaq	4004000(%rbp), %r8
	jmp	.L3
.L7:
	addq	$4000, %rdi
	addq	$4, %rsi
	cmpq	%r8, %rsi
	je	.L1
.L3:
	leaq	-4000000(%rsi), %rdx
	movq	%rdi, %rax
.L4:
	movl	(%rdx), %ecx
	addl	%ecx, (%rax)
	addq	$4, %rax
	addq	$4000, %rdx
	cmpq	%rsi, %rdx
	jne	.L4
	jmp	.L7
.L1:
	addq	$8, %rsp
	popq	%rbx
	popq	%rbp
	ret
	.size	transpose, .-transpose
	.globl	total
	.type	total, @function
total:
	pushq	%rbx
	subq	$16, %rsp
	movq	%rdi, %rbx
	leaq	12(%rsp), %rsi
	call	total.polyopt.0
	testb	%al, %al
	jne	.L9
	movq	%rbx, %rdi
	leaq	4000000(%rbx), %r8
	movl	$0, %edx
.L10:
	movq	%rdi, %rsi
	movl	$0, %eax
.L12:
	movl	%eax, %ecx
	imull	(%rsi,%rax,4), %ecx
	addl	%ecx, %edx
	addq	$1, %rax
	cmpq	$1000, %rax
	jne	.L12
	addq	$4000, %rdi
	cmpq	%r8, %rdi
	jne	.L10
.L8:
	movl	%edx, %eax
	addq	$16, %rsp
	popq	%rbx
	ret
.L9:
	movl	12(%rsp), %edx
	jmp	.L8
	.size	total, .-total
	.globl	sweep
	.type	sweep, @function
sweep:
	pushq	%rbx
	movq	%rdi, %rbx
	call	sweep.polyopt.0
	testb	%al, %al
	jne	.L15
	movq	%rbx, %rdi
	call	sweep.polyopt.1
	testb	%al, %al
	jne	.L15
	leaq	4000(%rbx), %rdi
	leaq	4000000(%rbx), %r8
	jmp	.L17
.L21:
	addq	$4000, %rdi
	cmpq	%r8, %rdi
	je	.L15
.L17:
	movq	%rdi, %rcx
	leaq	-4000(%rdi), %rsi
	movl	$4, %eax
.L18:
	movl	(%rsi,%rax), %edx
	imull	-4(%rcx,%rax), %edx
	addl	%edx, (%rcx,%rax)
	addq	$4, %rax
	cmpq	$4000, %rax
	jne	.L18
	jmp	.L21
.L15:
	popq	%rbx
	ret
	.size	sweep, .-sweep
	.section	.rodata.str1.8,"aMS",@progbits,1
	.align 8
.LC0:
	.string	"polyopt: kernels.c:12: not on opencl (disabled)\n"
	.align 8
.LC1:
	.string	"polyopt: kernels.c:12: not on opencl (a subscript leaves its row)\n"
	.align 8
.LC2:
	.string	"polyopt: kernels.c:12: not on opencl (arrays overlap)\n"
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC4:
	.string	"kernels.c:12"
	.section	.rodata.str1.8
	.align 8
.LC5:
	.ascii	"#pragma OPENCL FP_CONTRACT OFF\n\nkernel __attribute__ ((req"
	.ascii	"d_work_group_size (32, 4, 1))) void\nkernel0 (global uint *r"
	.ascii	"estrict to_41,\n         global const uint *restrict from_47"
	.ascii	")\n{\n  long group_35 = get_group_id (0);\n  long item_36 = "
	.ascii	"get_local_id (0);\n  long group_38 ="
	.string	" get_group_id (1);\n  long item_39 = get_local_id (1);\n  long j_37 = group_35 * 32 + item_36;\n  long i_40 = group_38 * 4 + item_39;\n  if (i_40 <= 999 && j_37 <= 999)\n    to_41[j_37 + i_40 * 1000] = to_41[j_37 + i_40 * 1000] + from_47[j_37 * 1000 + i_40];\n}\n"
	.align 8
.LC10:
	.string	"polyopt: kernels.c:12: ran opencl\n"
	.text
	.type	transpose.polyopt.0, @function
transpose.polyopt.0:
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$152, %rsp
	movq	%rdi, %r15
	movq	%rsi, %r12
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L43
	movq	%r15, %rax
	addq	$4000000, %rax
	seto	%al
	movzbl	%al, %eax
	leaq	4000000(%r15), %rcx
	movq	%r12, %rdx
	addq	$4000000, %rdx
	seto	%sil
	movzbl	%sil, %esi
	orq	%rsi, %rax
	jne	.L44
	cmpq	%r12, %rcx
	setg	%r14b
	cmpq	%rdx, %r15
	setl	%al
	andb	%al, %r14b
	jne	.L45
	movdqa	.LC3(%rip), %xmm0
	movaps	%xmm0, (%rsp)
	pxor	%xmm0, %xmm0
	movaps	%xmm0, 16(%rsp)
	movq	$12000000, 32(%rsp)
	movq	%rsp, %rdi
	leaq	.LC4(%rip), %rdx
	leaq	.LC5(%rip), %rsi
	call	polyopt_opencl_open@PLT
	movq	%rax, %r13
	testq	%rax, %rax
	je	.L22
	movl	$4, %edx
	movl	$4000000, %esi
	movq	%rax, %rdi
	call	polyopt_device_buffer@PLT
	movq	%rax, %rbp
	movl	$0, %ebx
.L31:
	leaq	(%r15,%rbx), %rsi
	movl	$4000, %ecx
	movq	%rbx, %rdx
	movq	%rbp, %rdi
	call	polyopt_device_copy_in@PLT
	addq	$4000, %rbx
	cmpq	$4000000, %rbx
	jne	.L31
	movl	$0, %ebx
.L32:
	leaq	(%r15,%rbx), %rsi
	movl	$4000, %ecx
	movq	%rbx, %rdx
	movq	%rbp, %rdi
	call	polyopt_device_copy_out@PLT
	addq	$4000, %rbx
	cmpq	$4000000, %rbx
	jne	.L32
	movl	$4, %edx
	movl	$4000000, %esi
	movq	%r13, %rdi
	call	polyopt_device_buffer@PLT
	movq	%rax, %r15
	movl	$0, %ebx
.L33:
	leaq	(%r12,%rbx), %rsi
	movl	$4000, %ecx
	movq	%rbx, %rdx
	movq	%r15, %rdi
	call	polyopt_device_copy_in@PLT
	addq	$4000, %rbx
	cmpq	$4000000, %rbx
	jne	.L33
	movdqa	.LC6(%rip), %xmm0
	movaps	%xmm0, 48(%rsp)
	movdqa	.LC7(%rip), %xmm0
	movaps	%xmm0, 64(%rsp)
	movdqa	.LC8(%rip), %xmm0
	movaps	%xmm0, 80(%rsp)
	movdqa	.LC9(%rip), %xmm0
	movaps	%xmm0, 96(%rsp)
	movq	$0, 112(%rsp)
	movq	%rbp, 120(%rsp)
	movq	$0, 128(%rsp)
	movq	%r15, 136(%rsp)
	leaq	48(%rsp), %rsi
	movq	%r13, %rdi
	call	polyopt_device_launch@PLT
	movq	%r13, %rdi
	call	polyopt_device_close@PLT
	testq	%rax, %rax
	je	.L22
	movl	$1, %eax
	xchgb	polyopt_traced.9(%rip), %al
	movl	$1, %r14d
	testb	%al, %al
	je	.L46
.L22:
	movl	%r14d, %eax
	addq	$152, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
.L43:
	movl	$1, %eax
	xchgb	polyopt_traced.5(%rip), %al
	movl	$0, %r14d
	testb	%al, %al
	jne	.L22
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$48, %edx
	leaq	.LC0(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L22
.L44:
	movl	$1, %eax
	xchgb	polyopt_traced.6(%rip), %al
	movl	$0, %r14d
	testb	%al, %al
	jne	.L22
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$66, %edx
	leaq	.LC1(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L22
.L45:
	movl	$1, %eax
	xchgb	polyopt_traced.7(%rip), %al
	movl	$0, %r14d
	testb	%al, %al
	jne	.L22
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$54, %edx
	leaq	.LC2(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L22
.L46:
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$34, %edx
	leaq	.LC10(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L22
	.size	transpose.polyopt.0, .-transpose.polyopt.0
	.section	.rodata.str1.8
	.align 8
.LC12:
	.string	"polyopt: kernels.c:12: ran original (disabled)\n"
	.align 8
.LC13:
	.string	"polyopt: kernels.c:12: ran original (a subscript leaves its row)\n"
	.align 8
.LC14:
	.string	"polyopt: kernels.c:12: ran original (arrays overlap)\n"
	.align 8
.LC15:
	.string	"polyopt: kernels.c:12: ran serial\n"
	.text
	.type	transpose.polyopt.1, @function
transpose.polyopt.1:
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$136, %rsp
	movq	%rdi, %r14
	movq	%rsi, %rbp
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L83
	movq	%r14, %rax
	addq	$4000000, %rax
	seto	%al
	movzbl	%al, %eax
	leaq	4000000(%r14), %rcx
	movq	%rbp, %rdx
	addq	$4000000, %rdx
	seto	%sil
	movzbl	%sil, %esi
	orq	%rsi, %rax
	jne	.L84
	cmpq	%rbp, %rcx
	jle	.L55
	cmpq	%rdx, %r14
	jl	.L85
.L55:
	movl	$1, %eax
	xchgb	polyopt_traced.14(%rip), %al
	testb	%al, %al
	je	.L86
.L56:
	movl	$0, %eax
	movabsq	$-144115188075855872, %r15
	movq	%r14, 48(%rsp)
	movq	%rbp, %rdi
	jmp	.L70
.L83:
	movl	$1, %edx
	xchgb	polyopt_traced.11(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L47
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$47, %edx
	leaq	.LC12(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L47
.L84:
	movl	$1, %edx
	xchgb	polyopt_traced.12(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L47
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$65, %edx
	leaq	.LC13(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L47
.L85:
	movl	$1, %edx
	xchgb	polyopt_traced.13(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L47
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$53, %edx
	leaq	.LC14(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L47
.L86:
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %r12d
	movl	$34, %edx
	leaq	.LC15(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%r12d, (%rbx)
	jmp	.L56
.L88:
	addq	$4000, %r10
	addq	$4, %r14
	cmpq	%r11, %r14
	je	.L87
.L63:
	leaq	0(%rbp,%r14), %rcx
	leaq	(%rbx,%r10), %r9
	movq	%r10, %rax
.L62:
	movl	(%rax), %edi
	addl	%edi, (%rcx)
	addq	$4000, %rcx
	addq	$4, %rax
	cmpq	%r9, %rax
	jne	.L62
	jmp	.L88
.L87:
	movq	8(%rsp), %rdi
	movq	16(%rsp), %rcx
	movq	24(%rsp), %r9
	jmp	.L64
.L59:
	addq	$1, %rcx
	cmpq	$2, %rcx
	je	.L89
.L67:
	testq	%rcx, %rcx
	jne	.L59
	cmpq	%r15, %r13
	je	.L60
.L64:
	movq	%rdi, %r10
	movq	%r12, %rax
.L61:
	movl	(%r10), %r14d
	addl	%r14d, (%rax)
	movl	4(%r10), %r14d
	addl	%r14d, 4000(%rax)
	movl	8(%r10), %r14d
	addl	%r14d, 8000(%rax)
	movl	12(%r10), %r14d
	addl	%r14d, 12000(%rax)
	movl	16(%r10), %r14d
	addl	%r14d, 16000(%rax)
	movl	20(%r10), %r14d
	addl	%r14d, 20000(%rax)
	movl	24(%r10), %r14d
	addl	%r14d, 24000(%rax)
	movl	28(%r10), %r14d
	addl	%r14d, 28000(%rax)
	addq	$4, %rax
	addq	$4000, %r10
	cmpq	%rsi, %rax
	jne	.L61
	addq	$1, %rcx
	jmp	.L67
.L89:
	movq	%r9, %rax
	movq	%rdx, %r10
	movq	40(%rsp), %rdx
	leaq	1(%rdx), %rcx
	addq	$32000, %rax
	movq	64(%rsp), %rsi
	cmpq	%rsi, %rdx
	je	.L90
	movq	%rcx, 40(%rsp)
.L68:
	movq	%r8, %rcx
	movq	56(%rsp), %rdx
	leaq	(%rdx,%r8,4), %rdi
	addq	$8, %r8
	cmpq	%rcx, %r8
	movl	$8, %ebx
	movl	$1, %edx
	cmovle	%rdx, %rbx
	salq	$2, %rbx
	leaq	(%rax,%r10), %r12
	movq	72(%rsp), %rdx
	leaq	4(%rdx,%rax), %rsi
	movl	$0, %ecx
	movq	48(%rsp), %rdx
	leaq	(%rdx,%rax), %rbp
	movq	%rax, %r9
	movq	%r10, %rdx
	jmp	.L67
.L90:
	movq	96(%rsp), %rdx
	movq	104(%rsp), %r9
	movq	112(%rsp), %rbx
	movq	120(%rsp), %rdi
.L58:
	addq	$1, %r13
	addq	$64, %rdx
	cmpq	$16, %r13
	je	.L91
.L69:
	leaq	63(%rdx), %rcx
	movl	$999, %eax
	cmpq	%rax, %rcx
	cmovg	%rax, %rcx
	cmpq	%rcx, %rdx
	jg	.L58
	imulq	$256000, %r13, %rax
	addq	%rdi, %rax
	movq	%rax, 56(%rsp)
	movq	%r13, %rax
	salq	$8, %rax
	movq	%rax, 32(%rsp)
	movq	48(%rsp), %rsi
	leaq	(%rsi,%rax), %r12
	leaq	(%rsi,%rcx,4), %r14
	movq	%rbx, %r8
	movq	%r9, %rax
	movq	80(%rsp), %rbp
	movq	%r13, %rsi
	salq	$6, %rsi
	subq	$1, %rsi
	cmpq	%rcx, %rsi
	cmovg	%rcx, %rsi
	leaq	4(,%rsi,4), %r11
	movq	%r14, 72(%rsp)
	movq	%rbp, 40(%rsp)
	movq	%r12, %r10
	movq	%rdx, 96(%rsp)
	movq	%r9, 104(%rsp)
	movq	%rbx, 112(%rsp)
	movq	%rdi, 120(%rsp)
	jmp	.L68
.L91:
	movq	88(%rsp), %rax
.L57:
	addq	$8, %rax
	cmpq	$128, %rax
	je	.L92
.L70:
	leaq	7(%rax), %rcx
	movl	$124, %edx
	cmpq	%rdx, %rcx
	cmovg	%rdx, %rcx
	cmpq	%rcx, %rax
	jg	.L57
	imulq	$32000, %rax, %r9
	leaq	0(,%rax,8), %rbx
	movl	$0, %edx
	movl	$0, %r13d
	movq	%rcx, 64(%rsp)
	movq	%rax, 80(%rsp)
	movq	%rax, 88(%rsp)
	jmp	.L69
.L92:
	movl	$1, %eax
.L47:
	addq	$136, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
.L60:
	movq	32(%rsp), %r14
	movq	%rdi, %r10
	movq	%rdi, 8(%rsp)
	movq	%rcx, 16(%rsp)
	movq	%r9, 24(%rsp)
	jmp	.L63
	.size	transpose.polyopt.1, .-transpose.polyopt.1
	.section	.rodata.str1.8
	.align 8
.LC17:
	.string	"polyopt: kernels.c:21: ran original (disabled)\n"
	.align 8
.LC18:
	.string	"polyopt: kernels.c:21: ran serial\n"
	.text
	.type	total.polyopt.0, @function
total.polyopt.0:
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$8, %rsp
	movq	%rdi, %rbp
	movq	%rsi, %rbx
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L108
	movl	$1, %eax
	xchgb	polyopt_traced.43(%rip), %al
	testb	%al, %al
	je	.L109
.L96:
	movq	%rbp, %rcx
	leaq	4000(%rbp), %rdx
	leaq	4004000(%rbp), %r8
	movl	$0, %esi
	movdqa	.LC19(%rip), %xmm6
	movdqa	.LC20(%rip), %xmm5
	jmp	.L98
.L108:
	movl	$1, %edx
	xchgb	polyopt_traced.42(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L93
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$47, %edx
	leaq	.LC17(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L93
.L109:
	call	__errno_location@PLT
	movq	%rax, %r12
	movl	(%rax), %r13d
	movl	$34, %edx
	leaq	.LC18(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%r13d, (%r12)
	jmp	.L96
.L110:
	movl	%esi, (%rbx)
	movl	$1, %eax
.L93:
	addq	$8, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	ret
.L105:
	movdqa	%xmm3, %xmm0
	paddq	%xmm6, %xmm3
	movdqa	%xmm0, %xmm1
	paddq	%xmm5, %xmm1
	shufps	$136, %xmm1, %xmm0
	movdqu	(%rcx), %xmm2
	movdqa	%xmm0, %xmm1
	pmuludq	%xmm2, %xmm1
	psrlq	$32, %xmm0
	psrlq	$32, %xmm2
	pmuludq	%xmm2, %xmm0
	pshufd	$8, %xmm1, %xmm1
	pshufd	$8, %xmm0, %xmm0
	punpckldq	%xmm0, %xmm1
	paddd	%xmm1, %xmm4
	addq	$16, %rax
	cmpq	%rax, %rdx
	jne	.L97
.L106:
	movdqa	%xmm4, %xmm0
	psrldq	$8, %xmm0
	paddd	%xmm0, %xmm4
	movdqa	%xmm4, %xmm0
	psrldq	$4, %xmm0
	paddd	%xmm0, %xmm4
	movd	%xmm4, %eax
	addl	%eax, %esi
	addq	$4000, %rcx
	addq	$4000, %rdx
	cmpq	%r8, %rdx
	je	.L110
.L98:
	movq	%rcx, %rax
	movdqa	.LC16(%rip), %xmm3
	pxor	%xmm4, %xmm4
	movq	%rdx, %rdi
	subq	%rcx, %rdi
	testb	$16, %dil
	jne	.L105
.L97:
	movdqa	%xmm3, %xmm0
	paddq	%xmm6, %xmm3
	movdqa	%xmm0, %xmm1
	paddq	%xmm5, %xmm1
	shufps	$136, %xmm1, %xmm0
	movdqu	(%rax), %xmm2
	movdqa	%xmm0, %xmm1
	pmuludq	%xmm2, %xmm1
	psrlq	$32, %xmm0
	psrlq	$32, %xmm2
	pmuludq	%xmm2, %xmm0
	pshufd	$8, %xmm1, %xmm1
	pshufd	$8, %xmm0, %xmm0
	punpckldq	%xmm0, %xmm1
	paddd	%xmm1, %xmm4
	movdqa	%xmm3, %xmm0
	paddq	%xmm6, %xmm3
	movdqa	%xmm0, %xmm1
	paddq	%xmm5, %xmm1
	shufps	$136, %xmm1, %xmm0
	movdqu	16(%rax), %xmm2
	movdqa	%xmm0, %xmm1
	pmuludq	%xmm2, %xmm1
	psrlq	$32, %xmm0
	psrlq	$32, %xmm2
	pmuludq	%xmm2, %xmm0
	pshufd	$8, %xmm1, %xmm1
	pshufd	$8, %xmm0, %xmm0
	punpckldq	%xmm0, %xmm1
	paddd	%xmm1, %xmm4
	addq	$32, %rax
	cmpq	%rax, %rdx
	jne	.L97
	jmp	.L106
	.size	total.polyopt.0, .-total.polyopt.0
	.section	.rodata.str1.8
	.align 8
.LC21:
	.string	"polyopt: kernels.c:30: not on opencl (disabled)\n"
	.align 8
.LC22:
	.string	"polyopt: kernels.c:30: not on opencl (a subscript leaves its row)\n"
	.section	.rodata.str1.1
.LC23:
	.string	"kernels.c:30"
	.section	.rodata.str1.8
	.align 8
.LC24:
	.ascii	"#pragma OPENCL FP_CONTRACT OFF\n\nkernel __attribute__ ((req"
	.ascii	"d_work_group_size (128, 1, 1))) void\nkernel0 (long j_31,\n "
	.ascii	"        long first_32,\n         global uint *restrict a_36)"
	.ascii	"\n{\n  long group_33 = get_gro"
	.string	"up_id (0);\n  long item_34 = get_local_id (0);\n  long i_35 = first_32 + group_33 * 128 + item_34;\n  if (i_35 + 1 <= j_31 && i_35 <= 999)\n    a_36[j_31 + i_35 * 999] = a_36[j_31 + i_35 * 999] + a_36[j_31 + i_35 * 999 - 1000] * a_36[j_31 + i_35 * 999 - 1];\n}\n"
	.align 8
.LC25:
	.string	"polyopt: kernels.c:30: ran opencl\n"
	.text
	.type	sweep.polyopt.0, @function
sweep.polyopt.0:
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$160, %rsp
	movq	%rdi, %r14
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L131
	movq	%r14, %rax
	addq	$4000000, %rax
	jo	.L132
	movdqa	.LC3(%rip), %xmm0
	movaps	%xmm0, (%rsp)
	pxor	%xmm0, %xmm0
	movaps	%xmm0, 16(%rsp)
	movq	$8000000, 32(%rsp)
	movq	%rsp, %rdi
	leaq	.LC23(%rip), %rdx
	leaq	.LC24(%rip), %rsi
	call	polyopt_opencl_open@PLT
	movq	%rax, %r12
	testq	%rax, %rax
	je	.L124
	movl	$4, %edx
	movl	$4000000, %esi
	movq	%rax, %rdi
	call	polyopt_device_buffer@PLT
	movq	%rax, %rbp
	movl	$0, %r13d
	movl	$1, %ebx
.L120:
	cmpq	$999, %rbx
	jle	.L117
	subq	$1, %rbx
	addq	$1000, %r13
	jmp	.L120
.L131:
	movl	$1, %eax
	xchgb	polyopt_traced.62(%rip), %al
	movl	$0, %edx
	testb	%al, %al
	jne	.L111
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$48, %edx
	leaq	.LC21(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %edx
	jmp	.L111
.L132:
	movl	$1, %eax
	xchgb	polyopt_traced.63(%rip), %al
	movl	$0, %edx
	testb	%al, %al
	jne	.L111
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$66, %edx
	leaq	.LC22(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %edx
	jmp	.L111
.L117:
	testq	%rbx, %rbx
	movl	$0, %eax
	cmovns	%rbx, %rax
	movl	$1000, %ecx
	subq	%rax, %rcx
	salq	$2, %rcx
	leaq	0(%r13,%rax), %rdx
	salq	$2, %rdx
	salq	$2, %rax
	leaq	(%rax,%r13,4), %rsi
	addq	%r14, %rsi
	movq	%rbp, %rdi
	call	polyopt_device_copy_in@PLT
	subq	$1, %rbx
	addq	$1000, %r13
	cmpq	$-999, %rbx
	jne	.L120
	movl	$4004, %ebx
.L119:
	leaq	(%r14,%rbx), %rsi
	movl	$3996, %ecx
	movq	%rbx, %rdx
	movq	%rbp, %rdi
	call	polyopt_device_copy_out@PLT
	addq	$4000, %rbx
	cmpq	$4000004, %rbx
	jne	.L119
	movl	$2, %ebx
	leaq	48(%rsp), %r13
.L121:
	leaq	-999(%rbx), %rdx
	testq	%rdx, %rdx
	movl	$1, %eax
	cmovle	%rax, %rdx
	movq	$0, 48(%rsp)
	leaq	-1(%rbx), %rax
	movl	$999, %ecx
	cmpq	%rcx, %rax
	cmovg	%rcx, %rax
	subq	%rdx, %rax
	subq	$-128, %rax
	sarq	$7, %rax
	movq	%rax, 56(%rsp)
	movq	$128, 80(%rsp)
	movq	$1, 64(%rsp)
	movq	$1, 88(%rsp)
	movq	$1, 72(%rsp)
	movq	$1, 96(%rsp)
	movq	$3, 104(%rsp)
	movq	$8, 112(%rsp)
	movq	%rbx, 120(%rsp)
	movq	$8, 128(%rsp)
	movq	%rdx, 136(%rsp)
	movq	$0, 144(%rsp)
	movq	%rbp, 152(%rsp)
	movq	%r13, %rsi
	movq	%r12, %rdi
	call	polyopt_device_launch@PLT
	addq	$1, %rbx
	cmpq	$1999, %rbx
	jne	.L121
	movq	%r12, %rdi
	call	polyopt_device_close@PLT
	testq	%rax, %rax
	je	.L126
	movl	$1, %eax
	xchgb	polyopt_traced.65(%rip), %al
	movl	$1, %edx
	testb	%al, %al
	je	.L133
.L111:
	movl	%edx, %eax
	addq	$160, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	ret
.L133:
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$34, %edx
	leaq	.LC25(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$1, %edx
	jmp	.L111
.L124:
	movl	$0, %edx
	jmp	.L111
.L126:
	movl	$0, %edx
	jmp	.L111
	.size	sweep.polyopt.0, .-sweep.polyopt.0
	.section	.rodata.str1.8
	.align 8
.LC26:
	.string	"polyopt: kernels.c:30: ran original (disabled)\n"
	.align 8
.LC27:
	.string	"polyopt: kernels.c:30: ran original (a subscript leaves its row)\n"
	.align 8
.LC28:
	.string	"polyopt: kernels.c:30: ran serial\n"
	.text
	.type	sweep.polyopt.1, @function
sweep.polyopt.1:
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$120, %rsp
	movq	%rdi, %r15
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L164
	movq	%r15, %rax
	addq	$4000000, %rax
	jo	.L165
	movl	$1, %eax
	xchgb	polyopt_traced.69(%rip), %al
	testb	%al, %al
	je	.L166
.L140:
	leaq	16(%r15), %rax
	movq	%rax, 48(%rsp)
	movl	$3, %r9d
	movl	$999, %esi
	movl	$4, %r8d
	movl	$248, %edx
	movl	$1, %eax
	leaq	7996(%r15), %r12
	movq	%rdx, %rdi
	movq	%r9, %rdx
	jmp	.L153
.L164:
	movl	$1, %edx
	xchgb	polyopt_traced.67(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L134
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$47, %edx
	leaq	.LC26(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L134
.L165:
	movl	$1, %edx
	xchgb	polyopt_traced.68(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L134
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$65, %edx
	leaq	.LC27(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L134
.L166:
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$34, %edx
	leaq	.LC28(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L140
.L142:
	cmpb	$0, 47(%rsp)
	je	.L156
	movq	56(%rsp), %rdi
	cmpq	%rdi, 16(%rsp)
	jle	.L167
.L147:
	movq	48(%rsp), %rax
	movl	3996(%rax), %r13d
	movl	7992(%rax), %r8d
	movl	11988(%rax), %esi
	movl	15984(%rax), %edx
	movq	32(%rsp), %r14
.L151:
	movl	%r13d, %ecx
	imull	(%rax), %r13d
	addl	4000(%rax), %r13d
	movl	%r13d, 4000(%rax)
	movl	%r8d, %edi
	imull	%r8d, %ecx
	addl	7996(%rax), %ecx
	movl	%ecx, %r8d
	movl	%ecx, 7996(%rax)
	movl	%esi, %ecx
	imull	%esi, %edi
	addl	11992(%rax), %edi
	movl	%edi, %esi
	movl	%edi, 11992(%rax)
	imull	%edx, %ecx
	addl	15988(%rax), %ecx
	movl	%ecx, %edx
	movl	%ecx, 15988(%rax)
	addq	$1, %r14
	addq	$4, %rax
	cmpq	%rbp, %r14
	jle	.L151
	jmp	.L144
.L156:
	movzbl	47(%rsp), %r13d
	movq	16(%rsp), %rcx
	movq	%rbx, %r8
	jmp	.L145
.L157:
	movl	%esi, %edx
.L149:
	movl	-4(%rax), %esi
	imull	%esi, %edx
	addl	%edx, (%rax)
	addq	$3996, %rax
	cmpq	%r14, %rax
	jne	.L157
.L148:
	addq	$1, %rcx
	addq	$4, %rdi
	cmpq	%rcx, %r8
	jl	.L168
.L150:
	leaq	-1(%rcx), %rsi
	cmpq	%rsi, %r9
	cmovle	%r9, %rsi
	leaq	-999(%rcx), %rax
	cmpq	%r10, %rax
	cmovl	%r10, %rax
	cmpq	%rax, %rsi
	jl	.L148
	imulq	$999, %rax, %rdx
	addq	%rcx, %rdx
	imulq	$3996, %rax, %rax
	leaq	4000(%rdi,%rax), %rax
	addq	%r15, %rax
	leaq	(%r12,%rdi), %r14
	imulq	$3996, %rsi, %rsi
	addq	%rsi, %r14
	movl	(%r15,%rdx,4), %edx
	jmp	.L149
.L168:
	testb	%r13b, %r13b
	je	.L144
	cmpq	%rbp, 32(%rsp)
	jle	.L147
.L144:
	leaq	1(%r11), %rax
	movq	8(%rsp), %rdi
	cmpq	%rdi, %r11
	je	.L169
	movq	%rax, %r11
.L152:
	testq	%r11, %r11
	je	.L142
	movq	24(%rsp), %rax
	cmpq	%rax, %rbx
	jl	.L144
	movq	16(%rsp), %rax
	movq	104(%rsp), %rcx
	cmpq	%rcx, %rax
	cmovge	%rax, %rcx
	cmpq	%rcx, %rbx
	jl	.L144
	movq	%rbx, %r8
	movl	$0, %r13d
.L145:
	leaq	0(,%rcx,4), %rdi
	jmp	.L150
.L169:
	movq	64(%rsp), %rax
	movq	72(%rsp), %rdi
	movq	80(%rsp), %r8
	movq	88(%rsp), %rsi
	movq	96(%rsp), %rdx
.L141:
	addq	$4, %rax
	subq	$1, %rdi
	addq	$4, %r8
	addq	$4, %rsi
	addq	$4, %rdx
	addq	$16000, 48(%rsp)
	cmpq	$-2, %rdi
	je	.L170
.L153:
	movq	%rax, 16(%rsp)
	leaq	1001(%rax), %rbx
	movl	$1997, %ecx
	cmpq	%rcx, %rbx
	cmovg	%rcx, %rbx
	cmpq	%rbx, %rax
	jg	.L141
	leaq	-1(%rax), %r10
	movq	%r8, 32(%rsp)
	movq	%rsi, %rbp
	cmpq	%rsi, %r8
	setle	%r9b
	movq	%rdi, %rcx
	notq	%rcx
	shrq	$63, %rcx
	movl	%r9d, %r11d
	andl	%ecx, %r11d
	movb	%r11b, 47(%rsp)
	leaq	999(%rax), %r11
	movq	%r11, 104(%rsp)
	movq	%rdx, 56(%rsp)
	andq	%r9, %rcx
	movq	%rcx, 8(%rsp)
	movq	%rdi, %rcx
	negq	%rcx
	leaq	1992(,%rcx,4), %rcx
	movq	%rcx, 24(%rsp)
	movl	$0, %r11d
	movl	$998, %r9d
	cmpq	%r9, %rdx
	cmovle	%rdx, %r9
	movq	%rax, 64(%rsp)
	movq	%rdi, 72(%rsp)
	movq	%r8, 80(%rsp)
	movq	%rsi, 88(%rsp)
	movq	%rdx, 96(%rsp)
	jmp	.L152
.L170:
	movl	$1, %eax
.L134:
	addq	$120, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
.L167:
	movq	56(%rsp), %rax
	cmpq	%rax, %rbx
	movq	%rax, %r8
	cmovle	%rbx, %r8
	movzbl	47(%rsp), %r13d
	movq	16(%rsp), %rax
	movq	%rax, %rcx
	cmpq	%r8, %rax
	jle	.L145
	jmp	.L147
	.size	sweep.polyopt.1, .-sweep.polyopt.1
	.local	polyopt_traced.69
	.comm	polyopt_traced.69,1,1
	.local	polyopt_traced.68
	.comm	polyopt_traced.68,1,1
	.local	polyopt_traced.67
	.comm	polyopt_traced.67,1,1
	.local	polyopt_traced.65
	.comm	polyopt_traced.65,1,1
	.local	polyopt_traced.63
	.comm	polyopt_traced.63,1,1
	.local	polyopt_traced.62
	.comm	polyopt_traced.62,1,1
	.local	polyopt_traced.43
	.comm	polyopt_traced.43,1,1
	.local	polyopt_traced.42
	.comm	polyopt_traced.42,1,1
	.local	polyopt_traced.14
	.comm	polyopt_traced.14,1,1
	.local	polyopt_traced.13
	.comm	polyopt_traced.13,1,1
	.local	polyopt_traced.12
	.comm	polyopt_traced.12,1,1
	.local	polyopt_traced.11
	.comm	polyopt_traced.11,1,1
	.local	polyopt_traced.9
	.comm	polyopt_traced.9,1,1
	.local	polyopt_traced.7
	.comm	polyopt_traced.7,1,1
	.local	polyopt_traced.6
	.comm	polyopt_traced.6,1,1
	.local	polyopt_traced.5
	.comm	polyopt_traced.5,1,1
	.section	.rodata.cst16,"aM",@progbits,16
	.align 16
.LC3:
	.quad	0
	.quad	9223372036854775807
	.align 16
.LC6:
	.quad	0
	.quad	32
	.align 16
.LC7:
	.quad	250
	.quad	1
	.align 16
.LC8:
	.quad	32
	.quad	4
	.align 16
.LC9:
	.quad	1
	.quad	2
	.align 16
.LC16:
	.quad	0
	.quad	1
	.align 16
.LC19:
	.quad	4
	.quad	4
	.align 16
.LC20:
	.quad	2
	.quad	2
	.section	.note.GNU-stack,"",@progbits
